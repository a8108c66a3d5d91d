import assert from "node:assert/strict";
import { test } from "node:test";
import { World } from "throng-sim";
import { equals, has, nextEvent } from "./support_1_1.js";

test("a scenario's own teams are names", () => {
  const world = new World({ behaviour: 2, map: "four_corners" });
  world.submit({ verb: "spawn", kind: "hero", team: "green", name: "ann" });
  world.submit({ verb: "set_relation", team: "green", other: "gold", relation: "ally" });
  has(nextEvent(world, "relation"), { unitTeam: "green", otherTeam: "gold", detail: "ally" });
  const ann = world.unit(world.findUnit("ann"));
  equals([ann.team, world.team("green").base], ["green", ann.position]);
  equals(world.rules().laneInfo("south"), { fromTeam: "blue", toTeam: "green" });
  equals(world.teamRelation("gold", "green"), "ally");
  equals(world.unitRelation(ann.id, world.findUnit("blue_crystal")), "enemy");
});
