import assert from "node:assert/strict";
import { test } from "node:test";
import { FrameClock, Rules, scenarios, selfTest, simdIsAvailable, version, World } from "throng-sim";
import { equals, has, point } from "./support.js";

test("the library describes itself", () => {
  has(version(), { major: 1, abi: 1 });
  equals(["none", "wasm", "avx2"].map(simdIsAvailable), [true, true, false]);
  assert.ok("tick_rate" in JSON.parse(scenarios.schema()).properties);
  assert.match(scenarios.reference(), /tick_rate/);
});

test("the self-test passes", () => selfTest());

test("a world uses SIMD unless it is told not to, and that changes no result", () => {
  const [wide, plain] = [{}, { simd: "none" }].map((options) => new World(scenarios.json("everything"), options));
  for (const world of [wide, plain]) world.step(300);
  equals([wide.info().simd, plain.info().simd], ["wasm", "none"]);
  equals(wide.hash(), plain.hash());
});

test("every built-in scenario loads", () => {
  assert.ok(scenarios.names().includes("everything"));
  for (const name of scenarios.names()) new Rules(scenarios.json(name)).close();
});

test("a scenario may be a value, text, or the bytes of a file as it was saved", () => {
  const text = '\ufeff{"tick_rate": 60, // quick\r\n "seed": 18446744073709551615,}';
  const value = { tick_rate: 60, seed: 2n ** 64n - 1n, map: undefined };
  for (const scenario of [value, text, new TextEncoder().encode(text).buffer, Buffer.from(text, "utf16le")]) {
    has(new Rules(scenario).info(), { tickRate: 60, seed: 2n ** 64n - 1n, hasMap: false });
  }
});

test("included files come from a function", () => {
  const files = {
    "é/a.json": '{"include": "b.json", "tick_rate": 60}',
    "é/b.json": Buffer.from('{"seed": 8}', "utf16le"),
  };
  const scenario = { behaviour: 2, include: ["é/a.json"] };
  has(new Rules(scenario, {}, (name) => files[name]).info(), { tickRate: 60, seed: 8n });
  assert.throws(() => new Rules(scenario), /was not given/);
});

test("overrides edit a scenario, and its resolved text loads to the same rules", () => {
  const overrides = { "tables.minions.melee.hp": 450.5, "teams.red.tables": { minions: { melee: { hp: 9 } } } };
  const rules = new Rules({}, overrides);
  has(rules.typeStats("melee"), { hp: 450.5, damage: 12 });
  equals(rules.typeStats("melee", "red").hp, 9);
  equals(new Rules(rules.json()).fingerprint(), rules.fingerprint());
  assert.notEqual(new Rules().fingerprint(), rules.fingerprint());
});

test("names and handles lead to each other", () => {
  const rules = new Rules({ map: "three_lanes" });
  for (const [list, name] of Object.entries({ type: "siege", lane: "mid", effect: "stun", item: "minecraft:beef" })) {
    const handle = rules.find(list, name.toUpperCase());
    equals([rules.nameOf(list, handle), rules.names(list)[handle - 1], rules.nameOf(list, 0)], [name, name, ""]);
  }
  equals(rules.typeInfo("aerial", "boid"), { kind: "boid", flies: true });
  const { map } = JSON.parse(rules.json());
  equals(rules.waypoints("top").map(Object.values), map.lanes.find((lane) => lane.name === "top").waypoints);
});

test("terrain comes back as it was given", () => {
  const flat = new Rules();
  const heights = { originX: -4, originZ: 0, cell: 8, columns: 2, rows: 2, heights: Float32Array.of(0, 2, 0, 2) };
  const obstacles = [
    { name: "mür", box: { min: point(20, 0, 0), max: point(21, 3, 5) } },
    { name: "oak", cylinder: { position: point(30, 0, 0), radius: 1.5, height: 4 } },
  ];
  const hilly = flat.withTerrain({ heights, obstacles });
  equals([flat.heights(), hilly.heights()], [null, heights]);
  const world = new World(hilly);
  equals([world.obstacles(), world.groundHeight(0, 3)], [obstacles, 1]);
  equals(world.rules().fingerprint(), hilly.fingerprint());
});

test("a frame clock keeps the fraction, and drops the excess of a slow frame", () => {
  const clock = new FrameClock(32, 4);
  equals([clock.advance(1 / 64), clock.fraction], [0, 0.5]);
  equals([clock.advance(5 / 128), clock.fraction], [1, 0.75]);
  equals(clock.advance(10), 4);
});
