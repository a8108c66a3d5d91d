import assert from "node:assert/strict";
import { test } from "node:test";
import { Rules, Watcher, World } from "throng-sim";
import { equals, has } from "./support_1_1.js";

test("a watcher finds a unit that is held from its order", () => {
  const world = new World(new Rules({ behaviour: 2, units: [{ kind: "hero" }] }));
  const watcher = new Watcher();
  world.submit({ verb: "move", unit: 1, to: [9, 0, 0], engage: true });
  for (let tick = 0; tick < 160; tick++) {
    world.submit({ verb: "place", unit: 1, to: [0, 0, 0] });
    world.step();
    watcher.observe(world);
  }
  has(watcher.findings()[0], { lapse: "stuck", unit: 1 });
  equals([watcher.info().findingCount, JSON.parse(watcher.json())[0].lapse], [1, "stuck"]);
  assert.match(watcher.text(), /hero 1 is stuck/);
  has(world.unitOrders(1)[0], { verb: "move", engage: true });
  has(world.unitIntent(1), { waitsFor: "nothing", hasDestination: true, retreats: false });
});
