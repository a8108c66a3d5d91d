import assert from "node:assert/strict";
import { test } from "node:test";
import { Rules, scenarios, World } from "throng-sim";
import { equals, has } from "./support_1_1.js";

test("a world uses SIMD unless it is told not to, and that changes no result", () => {
  const [wide, plain] = [{}, { simd: "none" }].map((options) => new World(scenarios.json("everything"), options));
  for (const world of [wide, plain]) world.step(300);
  equals([wide.info().simd, plain.info().simd], ["wasm", "none"]);
  equals(wide.hash(), plain.hash());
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
