import { test } from "node:test";
import { Recorder, Replay, Rules, World } from "throng-sim";
import { equals, GAME, has, nextEvent, point, throws, yard } from "./support_1_1.js";

test("rules describe counters and abilities", () => {
  const rules = new Rules(GAME);
  equals(rules.names("ability"), ["bolt", "nova"]);
  equals(rules.nameOf("counter", rules.find("counter", "MANA")), "mana");
  has(rules.counterInfo("mana"), { start: 100_000, max: 200_000, keeper: "unit", kinds: ["hero", "monster"] });
  has(rules.counterInfo("round"), { min: -5000, perSecond: 3000, keeper: "world", kinds: [] });
  equals(rules.counterInfo("lives", "red").start, 7000);
  equals(rules.abilityInfo("nova"), { gold: 50, cooldown: 0, windup: 15, range: 0 });
  has(rules.abilityInfo("bolt", "red"), { cooldown: 30, range: 20 });
  equals([rules.abilityCost("bolt"), rules.abilityCost("bolt", "red")], [{ mana: 60_500 }, { mana: 10_000 }]);
});

test("a cast shows in counters, cooldowns and skill shots", () => {
  const world = new World(GAME);
  world.submit({ verb: "cast", unit: "ann", ability: "bolt", to: [9, 0, 0], tag: 2n ** 64n - 1n });
  has(nextEvent(world, "cast"), { unit: 1, detail: "bolt", vector: point(9, 0, 0), commandTag: 2n ** 64n - 1n });
  world.step(2);
  equals(world.counters("mana", 1), [{ counter: "mana", amount: 39_500, unit: 1, team: "blue" }]);
  equals(world.counters("round"), [{ counter: "round", amount: 300, unit: 0, team: null }]);
  has(world.counters("lives")[1], { team: "red", amount: 7000 });
  const holders = (counters) => [...new Set(counters.map((counter) => counter.unit))];
  equals([holders(world.counters()), holders(world.counters(null, 2))], [[0, 1, 2], [2]]);
  equals(world.cooldowns(1)[0], { unit: 1, ability: "bolt", ready: 61, lands: 0, canPay: false });
  has(world.cooldowns()[2], { unit: 2, ability: "bolt", ready: 0, canPay: true });
  has(world.skillShots()[0], { source: 1, team: "blue", ability: "bolt", velocity: point(15, 0, 0), left: 11 });
  throws("not_found", "mana", () => world.counters("manna"));
});

test("a signal has its name, an area its ability, and a cut its limit", () => {
  const world = new World(GAME, { keepAllEvents: true });
  const name = `${"é".repeat(31)}!`;
  world.submit([
    { verb: "signal", name, amount: -500, tag: 4 },
    { verb: "add_gold", unit: 1, amount: 50 },
    { verb: "cast", unit: 1, ability: "nova" },
    { verb: "spawn", kind: "boid", count: 1025, position: [0, 1, 0], spread: [2, 1, 2], tick: 16 },
  ]);
  has(nextEvent(world, "signal"), { name, amount: -500, tag: 4n });
  world.step(15);
  const { events } = world.pollEvents();
  const first = (type) => events.find((event) => event.type === type);
  has(first("area"), { tick: 16, detail: "nova", amount: 2500 });
  equals(first("cut_off").detail, "reach");
});

test("an effect with no duration lasts, and one of no ticks does not", () => {
  const world = new World(GAME);
  const belt = { verb: "add_effect", unit: 1, effect: "belt" };
  world.submit([belt, belt, { ...belt, unit: 2, duration: 0 }]);
  world.step(2);
  equals(world.unitEffects(1), [{ effect: "belt", until: 0, shield: 0, source: 0, stacks: 2 }]);
  equals(world.unitEffects(2), []);
  throws("argument", "behaviour", () => yard().submit({ ...belt, effect: "slow" }));
});

test("what must be paid is refused, and a match may be drawn", () => {
  const world = new World(GAME);
  world.submit({ verb: "add_gold", unit: 1, amount: -1, mustPay: true });
  equals(nextEvent(world, "rejected").detail, "cannot_pay");
  world.submit({ verb: "end_match", winner: "draw" });
  equals(nextEvent(world, "match_end").detail, "draw");
});

test("a world's rules follow its tables, and a replay gives the command", () => {
  const world = new World(GAME);
  const recorder = new Recorder(world);
  const change = { verb: "set_table", path: "tables.minions.melee.hp", value: 250 };
  world.submit(change);
  world.step(2);
  equals(world.rules().typeStats("melee").hp, 250);
  throws("input", "hp", () => world.submit({ ...change, value: "250" }));
  throws("argument", '"value"', () => world.submit({ ...change, value: undefined }));

  const replay = new Replay(recorder.finish());
  const [line, ...others] = replay.commandsJson(1);
  has(JSON.parse(line), { do: "set_table", path: change.path, value: 250 });
  equals([others, replay.commandsJson(2)], [[], []]);
});
