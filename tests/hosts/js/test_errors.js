import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { diffWorlds, raw, Recorder, Replay, Rules, World } from "throng-sim";
import { equals, throws, yard, YARD } from "./support.js";

async function collect() {
  for (let round = 0; round < 3; round++) {
    await setTimeout(0);
    globalThis.gc();
  }
  await setTimeout(0);
}

test("the library's errors keep their status and their message", () => {
  const world = yard();
  throws("input", "tick_rate", () => new World({ tick_rat: 30 }));
  throws("input", "", () => new World({ tick_rate: NaN }));
  throws("limit", "nesting", () => new World("[".repeat(100_000)));
  throws("not_found", "99", () => world.unit(99));
  throws("not_found", "stun", () => world.submit({ verb: "add_effect", unit: 1, effect: "stn", duration: 1 }));
  throws("argument", "hero", () => world.hero(2));
  throws("file", "", () => world.load(world.save().subarray(0, -1)));
  equals(world.unitName(1), "ann");
});

test("a mistake in a scenario says its line", () => {
  const atLine = (scenarioLine, ...given) => assert.throws(() => new Rules(...given), { scenarioLine });
  atLine(2, '{\n"seed" 1}');
  atLine(3, '{\n"seed": 1,\n"seed": 2}');
  atLine(3, '{\n\n"tick_rate": -1}');
  atLine(2, '{"units": [\n{"name": "a (line 7)", "kind": "wlf"}]}');
  atLine(null, "{}", { tick_rate: -1 });
  for (const text of ['{\n"seed" 1}', '{\n"tick_rate": -1}'])
    atLine(null, { behaviour: 2, include: ["a.json"] }, {}, () => text);
});

test("a value that WebAssembly would wrap, cut or misread is refused by name", () => {
  const world = yard();
  for (const id of [-1, 1.5, 2 ** 32 + 1, "1", NaN, undefined]) throws("argument", "id", () => world.unit(id));
  for (const seed of [2 ** 53, -1, 2n ** 64n]) throws("argument", "seed", () => yard({ seed }));
  for (const scenario of [Promise.resolve(YARD), world]) throws("argument", "plain data", () => new World(scenario));
  throws("argument", "ticks", () => world.step(0.5));
  throws("argument", "minion", () => world.units("minions"));
  throws("argument", "centre", () => world.unitsInRadius([1, 2], 3));
  throws("argument", "sead", () => yard({ sead: 1 }));
  throws("argument", "options", () => yard(42));
  throws("argument", "lane", () => world.rules().names("lanes"));
  throws("argument", "bytes", () => new Replay("text"));
  throws("argument", "World", () => world.copyFrom(world.rules()));
  throws("argument", "World", () => new Recorder(new Replay(world.save()).world));
});

test("one bad command keeps the whole batch out", () => {
  const world = yard();
  const faults = {
    "one of spawn": { verb: "fly", unit: 1 },
    '"to"': { verb: "move", unit: 1 },
    '"amout"': { verb: "heal", unit: 1, amout: 1 },
    amount: { verb: "heal", unit: 1, amount: 0.5 },
    NaN: { verb: "move", unit: 1, to: [NaN, 0, 0] },
    stats: { verb: "set_stats", unit: 1, stats: 5 },
    verb: null,
  };
  for (const [words, command] of Object.entries(faults)) {
    throws("argument", words, () => world.submit([{ verb: "stop", unit: 1 }, command]));
  }
  equals(world.info().pendingCount, 0);
});

test("calls that fail use up neither the heap nor the stack", () => {
  const world = yard();
  const name = "x".repeat(200);
  const top = () => {
    const at = raw().malloc(8_000_000);
    raw().free(at);
    return [at, raw().stackSave()];
  };
  const fail = () => throws("not_found", "", () => world.findUnit(name));
  fail();
  const before = top();
  for (let round = 0; round < 2000; round++) fail();
  equals(top(), before);
});

test("every use after close is an error", () => {
  const [world, open, spot] = [yard(), yard(), [0, 0, 0]];
  const replay = new Replay(world.save());
  const handles = [world, world.rules(), new Recorder(world), replay];
  const given = {
    copyFrom: [open],
    load: [open.save()],
    "submit submitJson withTerrain": [{}],
    "findUnit findUnits typeInfo typeStats waypoints typeBody materialInfo laneInfo": ["melee"],
    "counterInfo abilityInfo abilityCost counters": ["mana"],
    "units transforms": [],
    "unitsInRadius freeSpot": [spot, 1],
    "lineOfSight findPath": [spot, spot, 1],
    "withMesh withSolids": [{ vertices: [], corners: [] }],
    "withBlocks withLinks": [[]],
    "findFloor findBodySpot": [spot, {}],
    "slide findBodyPath": [spot, spot, {}],
    "blocks castRay": [spot, spot],
    "names nameOf": ["type", 1],
    find: ["type", "melee"],
  };
  for (const handle of handles) {
    equals(handle.closed, false);
    handle[Symbol.dispose]();
    handle.close();
  }
  for (const handle of [...handles, replay.world]) {
    equals(handle.closed, true);
    for (let owner = handle; (owner = Object.getPrototypeOf(owner)) !== Object.prototype;) {
      for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(owner))) {
        if (!value || ["constructor", "close", "forgetNames"].includes(name)) continue;
        const key = Object.keys(given).find((names) => names.split(" ").includes(name));
        throws("state", "closed", () => handle[name](...(given[key] ?? [1, 1])));
      }
    }
  }
  throws("state", "closed", () => new World(handles[1]));
  throws("state", "closed", () => diffWorlds(open, replay.world));
});

test("handles outlive those that they were made from", async () => {
  const rules = new Rules(YARD);
  const world = new World(rules);
  rules.close();
  const recorder = new Recorder(world);
  world.step(3);
  world.close();
  const view = new Replay(recorder.finish()).world;
  await collect();
  assert.ok(new Replay(yard().save()));
  equals([view.info().tick, view.unit(2).type], [0, "normal"]);
});

test("the collector frees a handle that was not closed", async () => {
  const world = yard();
  throws("state", "recorder", () => [new Recorder(world), new Recorder(world)]);
  await collect();
  equals(new Recorder(world).info().firstTick, 0);
});
