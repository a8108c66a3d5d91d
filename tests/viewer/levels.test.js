// What a page shows of meshes, blocks, prisms and links. At the start the middle of the stage is the origin.
import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { once, save, view } from "./browser.js";
import { pageTest } from "./person.js";

const VOID = [13, 17, 22];
const brightness = ([red, green, blue]) => red + green + blue;

/** The colour at a place, while the whole level is in sight. */
async function colourAt(person, x, z) {
  const scale = await person.scale();
  await person.picture();
  return person.colour(x * scale, -z * scale);
}

const quad = (west, east, y) => [
  [west, y, -10],
  [east, y, -10],
  [east, y, 10],
  [west, y, 10],
];
const house = {
  behaviour: 2,
  time_limit: 8,
  terrain: {
    mesh: {
      vertices: [...quad(-12, 12, 0), ...quad(2, 12, 4)],
      polygons: [
        [0, 1, 2, 3],
        [4, 5, 6, 7],
      ],
    },
    // A roof over it all.
    solids: {
      vertices: quad(-12, 12, 9),
      triangles: [
        [0, 1, 2],
        [0, 2, 3],
      ],
    },
    obstacles: [
      {
        prism: {
          bottom: 0,
          top: 2,
          points: [
            [-10, 2],
            [-2, 9],
            [-10, 9],
          ],
        },
      },
    ],
  },
  units: [
    { name: "ann", kind: "hero", position: [7, 0, -6] },
    { name: "bob", kind: "hero", position: [-1, 0, -2] },
  ],
  commands: [
    { at: 1, do: "add_link", name: "rope", from: [0, 0, -2], to: [3, 4, -2], seconds: 4 },
    { at: 1, do: "move", unit: "bob", to: [4, 4, -2] },
  ],
};
const showHouse = once(() => view(save(house)));

pageTest("an upper floor is lighter, and a cut takes it away", showHouse, async (person) => {
  const ground = await colourAt(person, -5.3, -5.3);
  assert.notDeepEqual(ground, VOID);
  assert.ok(brightness(await colourAt(person, 7.3, 5.3)) > brightness(ground) + 50);
  assert.equal(await person.text("#cut-text"), "none");

  await person.press("q", "q", "q", "q");
  assert.equal(await person.text("#cut-text"), "3 m");
  assert.deepEqual(await colourAt(person, 7.3, 5.3), ground);
  await person.press("e", "e", "e", "e");
  assert.equal(await person.text("#cut-text"), "none");
});

pageTest("selecting a unit under a floor uncovers it", showHouse, async (person) => {
  await person.goTo("unit=1");
  assert.equal(await person.text("#cut-text"), "1.5 m");
  assert.deepEqual(await colourAt(person, 7.3, 8.3), await colourAt(person, -9.3, -7.3));
  await person.goTo("unit=2");
  assert.equal(await person.text("#cut-text"), "none");
});

pageTest("a prism has its own outline", showHouse, async (person) => {
  const ground = await colourAt(person, -5.3, -5.3);
  assert.notDeepEqual(await colourAt(person, -8.3, 7.3), ground);
  assert.deepEqual(await colourAt(person, -3.3, 3.3), ground);
});

pageTest("a link comes, and a unit on it says so", showHouse, async (person) => {
  await person.goTo("t=4&unit=2");
  assert.equal((await person.facts()).State, "link");
  assert.deepEqual(await person.texts("#events button:not(.later) .name"), ["rope is added"]);
  assert.ok((await person.texts("#legend span")).includes("on a link"));
});

const meadow = {
  behaviour: 2,
  time_limit: 8,
  terrain: {
    blocks: [
      { min: [-20, -8, -20], size: [40, 16, 40], fill: "air" },
      { min: [-20, -8, -20], size: [40, 8, 40], fill: "solid" },
    ],
  },
  units: [
    { name: "ann", kind: "hero", position: [-11, 0, -11] },
    { name: "bob", kind: "hero", position: [15, 0, 15] },
  ],
  commands: [
    { at: 1, do: "set_blocks", min: [-12, -3, -12], size: [10, 3, 10], fill: "air" },
    { at: 1, do: "set_blocks", min: [6, -1, -7], size: [1, 1, 1], fill: "water" },
    { at: 5, do: "unload_blocks", min: [4, -8, 4], size: [16, 16, 16] },
  ],
};
const showMeadow = once(() => view(save(meadow)));

pageTest("land changes as time goes on, and changes back", showMeadow, async (person) => {
  const grass = await colourAt(person, -4.4, -6.4);
  await person.goTo("t=7");
  assert.ok(brightness(await colourAt(person, -4.4, -6.4)) < brightness(grass));
  const [red, , blue] = await colourAt(person, 6.5, -6.5);
  assert.ok(blue > 2 * red);
  assert.deepEqual(await colourAt(person, 8.4, -6.4), grass);
  assert.deepEqual(await colourAt(person, 7.4, 7.4), VOID);
  assert.deepEqual(await person.texts("#events .name"), [
    "The land changes",
    "ann falls 3 m",
    "The land changes",
  ]);
  assert.equal((await person.texts("#roster .note"))[1], "asleep");

  await person.press("Home");
  assert.deepEqual(await colourAt(person, -4.4, -6.4), grass);
  assert.deepEqual(await colourAt(person, 7.4, 7.4), grass);
});

pageTest("going to a change in the land shows its place", showMeadow, async (person, page) => {
  await person.goTo("zoom=12&at=-18,-18");
  await page.getByRole("button", { name: "The land changes" }).last().click();
  await page.waitForFunction(() => location.hash.startsWith("#tick=150&"));
  const [x, z] = await page.evaluate(() => location.hash.split("at=")[1].split(",").map(Number));
  assert.ok(x >= 4 && x <= 20 && z >= 4 && z <= 20, `${x}, ${z}`);
});

pageTest(
  "wide land is sampled, and the page says so",
  () => {
    const blocks = [{ min: [-512, -1, -512], size: [1024, 1, 1024], fill: "solid" }];
    return view(save({ behaviour: 2, time_limit: 1, terrain: { blocks } }));
  },
  async (person, _, path) => {
    assert.ok(statSync(path).size < 10e6);
    assert.match(await person.text("#notice"), /the land is sampled every 2 blocks/);
    assert.notDeepEqual(await colourAt(person, 430, 430), VOID);
  },
);

pageTest(
  "a mesh of very many polygons is rounded, and has no holes",
  () => {
    const side = 320;
    const cells = Array.from({ length: side * side }, (_, index) => [index % side, Math.floor(index / side)]);
    const vertices = cells.map(([x, z]) => [x / 4 - 40, 0, z / 4 - 40]);
    const polygons = cells.flatMap(([x, z], index) =>
      x > 0 && z > 0 ? [[index, index - 1, index - side - 1, index - side]] : [],
    );
    return view(save({ behaviour: 2, time_limit: 1, terrain: { mesh: { vertices, polygons } } }));
  },
  async (person) => {
    assert.match(await person.text("#notice"), /the level is rounded by up to 0.5 m/);
    for (const place of [-31.3, -7.7, 2.6, 26.1])
      assert.notDeepEqual(await colourAt(person, place, place), VOID);
  },
);
