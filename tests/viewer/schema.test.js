// The JSON Schema, read by a validator that editors use, must agree with the loader.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import Ajv from "ajv";
import { parse } from "jsonc-parser";
import { attempt, root, save, throng } from "./browser.js";

const read = (...path) => parse(readFileSync(join(root, "data", ...path), "utf8"), [], {});
const schema = read("scenario.schema.json");
const validate = new Ajv({
  allErrors: true,
  verbose: true,
  allowUnionTypes: true,
  strictRequired: false,
}).compile(schema);
const loads = (scenario) => attempt("check", save(scenario)).status === 0;

function assertValid(scenario, name) {
  assert.ok(
    validate(scenario),
    `${name}: ${validate.errors?.[0].instancePath} ${validate.errors?.[0].message}`,
  );
}

test("the shipped scenarios, maps and tables are valid, as written and resolved", () => {
  for (const name of readdirSync(join(root, "data/scenarios"))) {
    assertValid({ $schema: "scenario.schema.json", ...read("scenarios", name) }, name);
    assertValid(
      JSON.parse(throng("check", join(root, "data/scenarios", name), "--json")),
      `${name} resolved`,
    );
  }
  for (const name of readdirSync(join(root, "data/maps"))) assertValid({ map: read("maps", name) }, name);
  assertValid({ tables: read("tables.json") }, "tables.json");
});

const ann = { name: "ann", kind: "hero" };
const commanding = (command) => ({ units: [ann], commands: [{ at: 1, ...command }] });

test("what the loader forgives is valid", () => {
  for (const scenario of [
    {},
    { map: "Three_Lanes", weather: "THUNDER" },
    { game_rules: { bd_aggro_chase_dist: "30" } },
    { tables: { minions: { brute: { extends: "melee", damage: 30 } } } },
    { teams: { red: { tables: { towers: { outer: { hp: 1 } } } } } },
    { units: [{ kind: "Wolf", count: 3, spread: [1, 0, 1], stats: { hp: 5 } }] },
    commanding({ do: "MOVE", unit: "ann", to: [1, 0, 1] }),
  ]) {
    assertValid(scenario, JSON.stringify(scenario));
    assert.ok(loads(scenario), JSON.stringify(scenario));
  }
});

test("a bad scenario is refused by both, and the validator points at the fault", () => {
  for (const [path, scenario] of [
    ["", { sead: 1 }],
    ["/seed", { seed: 1.5 }],
    ["/tick_rate", { tick_rate: 9 }],
    ["/weather", { weather: "snow" }],
    ["/map", { map: "four_lanes" }],
    ["/tables/minions/melee", { tables: { minions: { melee: { hitpoints: 1 } } } }],
    ["/tables/minions/melee/hp", { tables: { minions: { melee: { hp: "lots" } } } }],
    ["/teams/red", { teams: { red: { friends: [] } } }],
    ["/game_rules", { game_rules: { bd_aggro_chase: 30 } }],
    ["/units/0", { units: [{ name: "ann" }] }],
    ["/units/0/kind", { units: [{ kind: "dragon" }] }],
    ["/units/0/position", { units: [{ ...ann, position: [1, 2] }] }],
    ["/units/0/position/0", { units: [{ ...ann, position: [1e6, 0, 0] }] }],
    ["/units/0/stats/armour", { units: [{ ...ann, stats: { armour: -100 } }] }],
    ["/commands/0", commanding({ do: "move", unit: "ann" })],
    ["/commands/0", commanding({ do: "stop", unit: "ann", amount: 1 })],
    ["/commands/0/do", commanding({ do: "dance", unit: "ann" })],
    ["/commands/0/at", commanding({ at: -1, do: "stop", unit: "ann" })],
    ["/terrain/obstacles/0/box", { terrain: { obstacles: [{ box: { min: [0, 0, 0] } }] } }],
  ]) {
    const text = JSON.stringify(scenario);
    assert.ok(!validate(scenario), text);
    assert.ok(
      validate.errors.some((error) => error.instancePath === path),
      text,
    );
    assert.ok(!loads(scenario), text);
  }
});

/** The path of each number in the tables, in the first row that has its key. */
function numberPaths() {
  const paths = new Map();
  const walk = (value, path) => {
    const sort = `${path[1]} ${path.at(-1)}`;
    if (typeof value === "number" && !paths.has(sort)) paths.set(sort, path);
    if (typeof value !== "object" || value === null || Array.isArray(value)) return;
    for (const [key, inner] of Object.entries(value)) walk(inner, [...path, key]);
  };
  walk(read("tables.json"), ["tables"]);
  return [...paths.values()];
}

test("each number in the tables has a range, past which both refuse it", () => {
  const paths = numberPaths();
  assert.ok(paths.length > 100);
  for (const path of paths) {
    const holding = (number) => path.reduceRight((inner, key) => ({ [key]: inner }), number);
    for (const side of [-1, 1]) {
      assert.ok(!validate(holding(side * 1e30)), path.join("."));
      const { limit } = validate.errors.find((error) => "limit" in error.params).params;
      const past = limit + side;
      assert.ok(!validate(holding(past)) && !loads(holding(past)), `${path.join(".")} = ${past}`);
    }
  }
});

test("every key says what it means", () => {
  const silent = [];
  for (const [name, { properties = {} }] of Object.entries({ scenario: schema, ...schema.definitions })) {
    for (const [key, property] of Object.entries(properties)) {
      const { description } = schema.definitions[property.$ref?.split("/").at(-1)] ?? property;
      if (!description) silent.push(`${name}.${key}`);
    }
  }
  assert.deepEqual(silent, []);
});
