import assert from "node:assert/strict";
import { test } from "node:test";
import { Rules, World } from "throng-sim";
import { equals, has, land, point, throws, yard } from "./support_1_1.js";

const second = () => new Rules({ behaviour: 2 });
const isNear = (actual, expected) => assert.ok(Math.abs(actual - expected) < 0.01, `${actual} is not ${expected}`);

test("a mesh goes in as flat arrays and comes back", () => {
  const vertices = new Float32Array([0, 0, 0, 4, 0, 0, 4, 0, 4, 0, 0, 4]);
  const [corners, cornerCounts] = [new Uint32Array([0, 1, 2, 3, 0, 1, 2]), new Uint32Array([4, 3])];
  const mesh = { vertices, corners, cornerCounts, materials: [null, "glass"], inset: 0.25 };
  const rules = second()
    .withMesh(mesh)
    .withSolids({ vertices: [...vertices], corners: [0, 1, 3] });
  equals([rules.mesh(), rules.solids()], [mesh, { vertices, corners: new Uint32Array([0, 1, 3]) }]);
  equals([rules.info().ground, second().mesh(), second().solids()], ["mesh", null, null]);
  throws("argument", "corners", () => second().withMesh({ vertices, corners: [0, 1, -2] }));
});

test("blocks go in one by one, and come back", () => {
  const base = second();
  const [air, fence] = [base.find("material", "air"), base.find("material", "fence")];
  const world = new World(base.withBlocks([{ min: [0, 0, 0], size: [1, 3, 1], blocks: [fence, air, air] }]));
  equals(world.blocks([0, -1, 0], [1, 3, 1]), new Uint8Array([0, fence, air]));
  equals(world.blockChanges(new World(base)), [{ blockMin: point(0, 0, 0), blockSize: point(1, 3, 1) }]);
  throws("argument", "WorldView", () => world.blockChanges(base));
  equals(world.blockExtent(), { min: point(0, 0, 0), size: point(16, 16, 16) });
  has(world.findFloor([0.5, 2, 0.5], { height: 1 }), { found: true, material: "fence", floorHeight: 1.5 });
  has(base.materialInfo("fence"), { solid: true, height: 1.5 });
  throws("argument", "whole", () => world.blocks([0.5, 0, 0], [1, 1, 1]));
});

test("prisms and links come back as they went in", () => {
  const prism = {
    points: [
      { x: 1, z: 1 },
      { x: 5, z: 1 },
      { x: 1, z: 4 },
    ],
    bottom: 0,
    top: 3,
  };
  const wedge = { name: "wedge", prism, stops: "sight" };
  const links = [{ from: point(0, 0, 0), to: point(9, 0, 0), bothWays: true, seconds: 2.5, name: "rope" }];
  const rules = second().withTerrain({ obstacles: [wedge] });
  const world = new World(rules.withLinks(links));
  equals(world.obstacles(), [{ ...wedge, box: { min: point(1, 0, 1), max: point(5, 3, 4) } }]);
  equals(world.links(), links);
  equals(second().withTerrain({ obstacles: world.obstacles() }).fingerprint(), rules.fingerprint());
});

test("a body slides, finds its way and looks about", () => {
  const [world, body] = [new World(land()), { radius: 0.5 }];
  isNear(world.slide([6, 1, 2], [11, 1, 2], body).position.x, 7.5);
  isNear(world.findBodySpot([7.9, 1, 2], body).position.x, 7.5);
  const { bends, ending } = world.findBodyPath([6, 1, 2], [11, 1, 2], body);
  equals([bends[0].position.z > 4, bends.at(-1).position, ending], [true, point(11, 1, 2), "goal"]);
  equals(world.slide([6, 2, 2], [6, 5, 2], { moves: "fly" }).position, point(6, 5, 2));

  has(world.castRay([6, 2.5, 2.5], [11, 2.5, 2.5]), { found: false, struck: "nothing" });
  has(world.castRay([6, 2.5, 2.5], [11, 2.5, 2.5], "solid"), { material: "glass", block: point(8, 2, 2) });
});

test("units and types have bodies", () => {
  const world = new World(land());
  world.submit({ verb: "spawn", kind: "hero", position: [1, 1, 1], stats: { step_up: 0 } });
  world.step();
  has(world.unitBody(1), { stepUp: 0, moves: "walk" });
  has(world.findFloor([1, 1, 1], world.unitBody(1)), { floorHeight: 1 });
  equals(land().typeBody("aerial").moves, "fly");
  throws("state", '"behaviour": 2', () => yard().findFloor([0, 0, 0]));
});
