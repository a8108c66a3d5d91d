// Plays the script of ../README.md, wherever JavaScript runs.
import { init, Recorder, Replay, Rules, World } from "throng-sim";

export async function play(scenario) {
  await init();
  let world = new World(new Rules(scenario), { seed: 42 });
  const [ann, rex] = [world.findUnit("ann"), world.findUnit("rex")];

  const zombie = { kind: "monster", type: "zombie", name: "zoë", position: [-8, 0, -24], stats: { hp: 500 } };
  world.submit({ verb: "spawn", tag: 77, ...zombie });
  world.step();
  const zoe = world.pollEvents().events.find((event) => event.type === "spawn" && event.tag === 77n).unit;

  const script = {
    10: { verb: "add_obstacle", name: "wall", box: { min: [-14, 0, -27], max: [-13, 3, -22] } },
    30: { verb: "damage", unit: zoe, amount: 12_500, source: ann, damageType: "magic" },
    60: { verb: "add_effect", unit: zoe, effect: "slow", duration: 120, source: ann },
    90: { verb: "sit", unit: rex },
    180: { verb: "guard", unit: rex, to: [-10, 0, -18] },
    210: { verb: "remove_obstacle", name: "wall" },
    240: { verb: "damage", unit: ann, amount: 100_000 },
  };

  let recorder;
  for (let tick = 2; tick <= 300; tick++) {
    world.submit({ verb: "place", unit: ann, to: [-20 + tick / 16, 0, -20] });
    world.submit(script[tick] ?? []);
    world.step();
    if (tick === 150) {
      const bytes = world.save();
      world.close();
      world = World.fromSave(bytes);
      recorder = new Recorder(world);
    }
  }

  const recording = recorder.finish();
  const replay = new Replay(recording);
  replay.step(300);
  if (replay.world.hash() !== world.hash()) throw new Error("the replay ends on another hash");
  return { hash: world.hash(), recording };
}
