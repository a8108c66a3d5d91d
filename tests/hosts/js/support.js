import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { env } from "node:process";
import { Rules, ThrongError, World } from "throng-sim";

// Ids 1 to 3. The zombie is too far off to notice the others.
export const YARD = {
  units: [
    { name: "ann", kind: "hero", team: "blue" },
    { name: "rex", kind: "wolf", type: "normal", owner: "ann", position: [3, 0, 0] },
    { name: "zed", kind: "monster", position: [100, 0, 0] },
  ],
};

export const yard = (options) => new World(YARD, options);

// Solid up to y = 1, with a pane of glass across x = 8 from z = 0 to 4.
export const land = () =>
  new Rules({ behaviour: 2 }).withBlocks([
    { min: [0, 0, 0], size: [16, 8, 16], runs: [256, "solid", 7 * 256, "air"] },
    { min: [8, 1, 0], size: [1, 4, 4], fill: "glass" },
  ]);

// Ann and bob are ids 1 and 2, and have mana and two abilities.
export const GAME = readFileSync(`${env.THRONG_ROOT}/tests/hosts/game.json`);

export const point = (x, y, z) => ({ x, y, z });
export const equals = assert.deepEqual;

// Only the keys that are expected are compared.
export function has(actual, expected) {
  equals(Object.fromEntries(Object.keys(expected).map((key) => [key, actual[key]])), expected);
}

export function throws(status, words, action) {
  assert.throws(action, (error) => {
    if (!(error instanceof ThrongError)) throw error;
    equals(error.status, status, error.message);
    assert.ok(error.message.includes(words), error.message);
    return true;
  });
}

// Steps one tick, and gives the first event of a type.
export function nextEvent(world, type) {
  world.step();
  return world.pollEvents().events.find((event) => event.type === type);
}
