// Runs the tests of the binding, and fails if they leave a method of it unused.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import * as throng from "throng-sim";
import { throws } from "./support.js";

const unused = new Set();
const classes = ["Rules", "World", "WorldView", "Recorder", "Replay", "FrameClock"].map((name) => throng[name]);
for (const owner of [throng.scenarios, ...classes, ...classes.map((each) => each.prototype)]) {
  for (const [name, { value: original }] of Object.entries(Object.getOwnPropertyDescriptors(owner))) {
    if (typeof original !== "function" || name === "constructor") continue;
    unused.add(original);
    owner[name] = function (...given) {
      unused.delete(original);
      return original.apply(this, given);
    };
  }
}

await test("nothing works before init, which may be tried again after it has failed", async () => {
  throws("state", "init()", () => new throng.World());
  await assert.rejects(throng.init(new Uint8Array(8)), WebAssembly.CompileError);
  await throng.init(await readFile(new URL(import.meta.resolve("throng-sim/throng.wasm"))));
  const { memory } = throng.raw();
  await throng.init();
  assert.equal(throng.raw().memory, memory);
});

for (const name of ["rules", "queries", "commands", "levels", "game", "replays", "errors"]) {
  await import(`./test_${name}.js`);
}

test("the tests call every method", () => {
  assert.deepEqual([...unused], []);
});
