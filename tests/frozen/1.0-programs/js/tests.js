// Runs the tests of the binding.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import * as throng from "throng-sim";
import { throws } from "./support.js";

await test("nothing works before init, which may be tried again after it has failed", async () => {
  throws("state", "init()", () => new throng.World());
  await assert.rejects(throng.init(new Uint8Array(8)), WebAssembly.CompileError);
  await throng.init(await readFile(new URL(import.meta.resolve("throng-sim/throng.wasm"))));
  const { memory } = throng.raw();
  await throng.init();
  assert.equal(throng.raw().memory, memory);
});

for (const name of ["rules", "queries", "commands", "replays", "errors"]) await import(`./test_${name}.js`);
