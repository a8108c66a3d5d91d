// What a page shows of each sort of world.
import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { linesOf, once, save, throng, view } from "./browser.js";
import { assertShows, numbersIn, pageTest, stateAt } from "./person.js";

// Crystals that outlast the half hour.
const longMatch = ["--set", "tables.towers.crystal.hp=1e6"];
const match = once(() => view("bot_match", "--seconds", 1800, ...longMatch));

pageTest("a 30-minute match is whole in under 10 MB, and starts paused", match, async (person, _, path) => {
  assert.ok(statSync(path).size < 10e6);
  assert.equal(await person.text("#end"), "/ 30:00");
  assert.equal(await person.text("#title"), "bot_match");
  assert.equal(await person.tick(), 0);
  assert.equal(await person.shows("#notice"), false);
  assert.equal(await person.text("#census"), "10 heroes · 20 towers");
});

pageTest("units and totals are those of the simulation", match, async (person) => {
  for (const seconds of [412, 95]) {
    const { units } = stateAt("bot_match", seconds, ...longMatch);
    for (const unit of units.filter((_, index) => index % 7 === 0)) {
      await person.goTo(`t=${seconds}&unit=${unit.id}`);
      assertShows(await person.facts(), unit);
    }
  }
  await person.press("End");
  const last = stateAt("bot_match", 1800, ...longMatch);
  const total = (team, kind, key) =>
    Math.ceil(
      last.units.reduce((sum, unit) => sum + (unit.team === team && unit.kind === kind ? unit[key] : 0), 0),
    );
  assert.equal(await person.tick(), last.tick);
  for (const [chart, kind, key] of [
    ["Gold", "hero", "gold"],
    ["Tower health", "tower", "hp"],
  ]) {
    const shown = numbersIn(await person.text(`[aria-label="${chart}"] p`));
    assert.deepEqual(shown, [total("blue", kind, key), total("red", kind, key)]);
  }
});

const camp = {
  time_limit: 10,
  units: [
    { name: "ann", kind: "hero", team: "blue", position: [1, 0, 0] },
    { name: "clover", kind: "wolf", type: "pacifist", owner: "ann", position: [0, 0, 0] },
    { name: "fang", kind: "wolf", type: "aggressive", owner: "ann", position: [0, 0, 9] },
    { name: "rex", kind: "wolf", type: "normal", owner: "ann", position: [0, 0, -9] },
    { name: "geese", kind: "boid", type: "aerial", count: 5, position: [0, 20, 0], spread: [3, 3, 3] },
  ],
  commands: [
    { at: 1, do: "guard", unit: "clover", to: [1, 0, 0] },
    { at: 1, do: "sit", unit: "fang" },
    { at: 5, do: "weather", weather: "thunder" },
  ],
};

pageTest(
  "wolves show their orders and auras, and flocks their leaders",
  () => view(save(camp)),
  async (person, page) => {
    await person.goTo("t=4&unit=2");
    const clover = await person.facts();
    assert.match(await person.text("#unit-sort"), /^pacifist wolf/);
    assert.deepEqual(
      [clover.State, clover.Owner, clover.Post, clover.Aura],
      ["guard", "ann", "1.0, 0.0", "3 m"],
    );
    await person.press("p");
    assert.equal((await person.facts()).Effects, "regeneration, resistance");
    assert.deepEqual((await person.texts("#roster .note")).slice(1, 5), ["guard", "sit", "idle", "leads 4"]);
    const faces = page.locator("#legend li", { hasText: "wolf" }).locator("canvas");
    assert.equal(new Set(await faces.evaluateAll((icons) => icons.map((icon) => icon.toDataURL()))).size, 3);
    assert.equal(await person.shows("#weather"), false);

    await person.goTo("t=6&unit=7");
    const goose = await person.facts();
    const real = stateAt(save(camp), 6).units[6];
    assertShows(goose, real);
    assert.equal(goose.Leader, "geese #5");
    assert.ok(Math.abs(numbersIn(goose.Height)[0] - real.position[1]) <= 0.2);
    assert.ok(await person.shows("#weather"));
  },
);

/** The colour in the middle of the key's picture of something, as the screen has it. */
async function colourInKey(page, name) {
  const picture = await page.locator("#legend li", { hasText: name }).locator("canvas").screenshot();
  return page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const pen = new OffscreenCanvas(1, 1).getContext("2d");
      pen.drawImage(image, -(image.width >> 1), -(image.height >> 1));
      return [...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)];
    },
    [...picture],
  );
}

pageTest(
  "the teams differ in shape, and in colour for each sort of colour blindness",
  () => view("bot_match", "--seconds", 1),
  async (_, page) => {
    const outlines = await page
      .locator("#legend li", { hasText: "team" })
      .locator("canvas")
      .evaluateAll((icons) =>
        icons.map((icon) =>
          icon
            .getContext("2d")
            .getImageData(0, 0, icon.width, icon.height)
            .data.filter((__, index) => index % 4 === 3)
            .join(),
        ),
      );
    assert.equal(new Set(outlines).size, 2);
    const tools = await page.context().newCDPSession(page);
    const blues = new Set();
    for (const type of ["protanopia", "deuteranopia", "tritanopia"]) {
      await tools.send("Emulation.setEmulatedVisionDeficiency", { type });
      const [blue, red] = [await colourInKey(page, "blue team"), await colourInKey(page, "red team")];
      assert.ok(
        Math.hypot(...blue.map((value, hue) => value - red[hue])) > 128,
        `${type}: ${blue} and ${red}`,
      );
      blues.add(blue.join());
    }
    assert.equal(blues.size, 3);
  },
);

const gate = { name: "gate", box: { min: [-3, 0, -3], max: [3, 9, 3] } };
const pass = {
  time_limit: 9,
  terrain: {
    obstacles: [gate],
    heights: {
      origin: [-20, -20],
      cell: 40,
      rows: [
        [0, 8],
        [0, 8],
      ],
    },
  },
  commands: [
    { at: 3, do: "remove_obstacle", name: "gate" },
    { at: 6, do: "add_obstacle", ...gate },
  ],
};

pageTest(
  "high ground is lighter, and obstacles come and go",
  () => view(save(pass)),
  async (person) => {
    const colours = [];
    for (const seconds of [2.9, 3, 6]) {
      await person.goTo(`t=${seconds}`);
      colours.push(await person.picture());
    }
    assert.ok(colours[0] !== colours[1] && colours[0] === colours[2]);
    assert.deepEqual(await person.texts("#events .name"), ["gate is removed", "gate is added"]);
    const [west, east] = [await person.colour(-203, 3), await person.colour(203, 3)];
    assert.ok(west.every((value, hue) => value < east[hue]));
  },
);

const names = [
  "</script><script>alert(1)</script>",
  "<!--<script>",
  `"'><img src=x onerror=alert(2)>`,
  "&amp; \\ ${x} $& TRACKS_BASE64 é狼🐺",
];
const awkward = {
  map: {
    lanes: [
      {
        name: names[0],
        waypoints: [
          [-9, 0, 0],
          [9, 0, 0],
        ],
      },
    ],
    bases: {
      blue: { position: [-15, 0, 0], crystal: { type: "crystal", position: [-12, 0, 0] } },
      red: { position: [15, 0, 0], crystal: { type: "crystal", position: [12, 0, 0] } },
    },
  },
  tables: { monsters: { [names[1]]: { extends: "zombie" } } },
  units: [
    ...names.map((name, index) => ({ name, kind: "hero", position: [index, 0, 40] })),
    { kind: "monster", type: names[1], position: [0, 0, -40] },
  ],
  commands: names.map((name) => ({
    at: 1,
    do: "add_obstacle",
    name,
    box: { min: [0, 0, 9], max: [1, 1, 10] },
  })),
};

pageTest(
  "names stay text",
  () => view(save(awkward), "--seconds", 2, "--set", "units.4.name=<b>"),
  async (person, page) => {
    await person.press("End");
    assert.deepEqual(await person.texts("#roster .name"), [...names, "<b>", "blue_crystal", "red_crystal"]);
    assert.deepEqual(
      await person.texts("#events .name"),
      names.map((name) => `${name} is added`),
    );
    assert.ok((await person.texts("#legend span")).includes(names[1]));
    assert.match(await person.text("#facts"), /name=<b>$/);
    await page.click("#roster button");
    assert.equal(await person.text("#unit-name"), names[0]);
    assert.equal(await page.locator("script, img, b").count(), 6); // the scripts of page.html
  },
);

pageTest(
  "the names of teams, counters, abilities, effects and signals stay text",
  () => {
    const [team, counter, ability, effect, signal] = ["<i>t", "<b>c", "<u>a", "<s>e", "</script>"];
    const actions = [
      { do: "add_effect", on: "self", effect, seconds: 5 },
      { do: "signal", name: signal },
    ];
    const tables = {
      counters: { [counter]: { on: "hero", start: 4 }, constructor: { on: "team", start: 5 } },
      effects: { [effect]: { extends: "slow" } },
      abilities: { [ability]: { actions } },
      heroes: { hero: { abilities: [ability] } },
    };
    const units = [{ name: "ann", kind: "hero", team }];
    const commands = [{ at: 1, do: "cast", unit: "ann", ability }];
    return view(save({ behaviour: 2, time_limit: 2, teams: { [team]: {} }, tables, units, commands }));
  },
  async (person, page) => {
    await person.goTo("t=2&unit=ann");
    await page.selectOption("#event-sort", "All events");
    const facts = await person.facts();
    assert.deepEqual([facts["<b>c"], facts["<u>a"], facts.Effects], ["4", "ready", "<s>e"]);
    assert.equal(await person.text("#unit-sort"), "hero · <i>t · id 1");
    assert.deepEqual(await person.texts('[aria-label="Counters"] dt'), ["constructor"]);
    assert.deepEqual(await person.texts("#events .name"), ["ann casts <u>a", "Signal </script> from ann"]);
    assert.equal(await page.locator("i, b, u, s").count(), 0);
  },
);

pageTest(
  "the key keeps a type that is named like another of its entries",
  () => {
    const named = (base, ...all) => Object.fromEntries(all.map((name) => [name, { extends: base }]));
    const tables = { minions: named("melee", "zombie"), monsters: named("zombie", "guard", "path") };
    const units = [
      { kind: "minion", type: "zombie", team: "red" },
      { kind: "wolf" },
      ...["zombie", "guard", "path"].map((type) => ({ kind: "monster", type })),
    ];
    return view(save({ behaviour: 2, tables, units }), "--seconds", 0);
  },
  async (person) => {
    const key = await person.texts("#legend span");
    for (const name of ["zombie", "zombie minion", "guard", "guard monster", "path", "path monster"])
      assert.ok(key.includes(name), name);
  },
);

// Too many to draw, and then too long to fit.
const swarm = {
  tick_rate: 10,
  units: [
    { name: "ann", kind: "hero" },
    { kind: "boid", type: "murmuration", count: 12000, position: [0, 50, 0], spread: [200, 60, 200] },
  ],
  commands: [{ at: 1, do: "spawn", kind: "wolf" }],
};

pageTest(
  "a large world is thinned, and says so",
  () => view(save(swarm), "--seconds", 120),
  async (person, _, path) => {
    assert.ok(statSync(path).size < 10e6);
    await person.press("End");
    const oneIn = Number(
      (await person.text("#notice")).match(/^Thinned to fit: about 1 murmuration boid in (\d+)/)[1],
    );
    assert.match(await person.text("#notice"), /changes within [\d.]+ s are merged/);
    const [boids, ...others] = numbersIn(await person.text("#census"));
    assert.ok(Math.abs(boids * oneIn - 12000) < 1200);
    assert.deepEqual(others, [1, 1]);
    assert.equal(await person.text('[aria-label="Units alive"] p'), "■ 12,002");
  },
);

function resumed() {
  throng("run", "bot_match", "--seed", 5, "--seconds", 60, "--save", "a.save");
  throng("run", "a.save", "--seconds", 30, "--record", "a.replay");
  return view("a.replay");
}

pageTest("a recording that starts late keeps the world's clock", resumed, async (person) => {
  assert.equal(await person.text("#clock"), "1:00");
  assert.match(await person.text("#facts"), /seed 5/);
  await person.goTo("t=80&unit=22");
  assertShows(await person.facts(), stateAt("bot_match", 80, "--seed", 5).units[21]);
  await person.press("End");
  assert.equal(await person.tick(), 2700);
});

pageTest(
  "an empty world of no length opens",
  () => view(save({}), "--seconds", 0),
  async (person) => {
    await person.press("Space", "n", "c", "f", "]", "[", "End", "+");
    assert.equal(await person.text("#census"), "There are no units now.");
    assert.equal(await person.tick(), 0);
  },
);

pageTest(
  "further teams are named, and so are their alliances and their victory",
  () => {
    const fall = (team) => [
      { at: 1, do: "remove", unit: `${team}_north_base` },
      { at: 1, do: "damage", unit: `${team}_crystal`, amount: 1e6 },
    ];
    const ally = { at: 2, do: "set_relation", team: "green", other: "blue", relation: "ally" };
    return view(
      save({ behaviour: 2, map: "four_corners", commands: [...fall("red"), ...fall("gold"), ally] }),
    );
  },
  async (person) => {
    await person.press("End");
    assert.match(await person.text("#result"), /Blue and green win/);
    assert.match(await person.text("body"), /Green and blue are now allies/);
    assert.match(await person.text("#key"), /gold team/);
  },
);

pageTest(
  "a hero's arrival is an event, and a minion's is not",
  () => {
    const ends = [-5, 5].map((x) => [x, 0, 0]);
    const base = (x) => ({ position: [x, 0, 0], crystal: { position: [x, 0, 9] } });
    const map = { lanes: [{ name: "mid", waypoints: ends }], bases: { blue: base(-60), red: base(60) } };
    const units = [
      { name: "ann", kind: "hero", team: "blue", position: [0, 0, 30] },
      { kind: "minion", team: "blue", lane: "mid", position: ends[0] },
    ];
    const commands = [{ at: 0, do: "move", unit: "ann", to: [5, 0, 30] }];
    return view(save({ behaviour: 2, time_limit: 10, map, units, commands }));
  },
  async (person) => {
    await person.press("End");
    assert.deepEqual(await person.texts("#events .name"), ["ann arrives", "A draw"]);
  },
);

pageTest(
  "the arena's dashes and windups show as states",
  () => view("arena", "--seconds", 130),
  async (person) => {
    const casts = linesOf("arena", "--seconds", 129, "--events", "-");
    for (const [ability, state] of [
      ["bolt", "cast"],
      ["lunge", "dash"],
    ]) {
      const { tick, unit } = casts.find((event) => event.event === "cast" && event.ability === ability);
      await person.goTo(`t=${(tick + 1) / 30}&unit=${unit}`);
      assert.equal((await person.facts()).State, state);
    }
  },
);

pageTest(
  "a match with no bases has a result, and a tower that is sold falls once",
  () => view("tower_defence"),
  async (person) => {
    await person.press("End");
    assert.match(await person.text("#facts"), /^Blue wins at/);
    const sales = throng("scenarios", "--show", "tower_defence").match(/"ability": "sell"/g);
    assert.deepEqual(await person.texts("#events .name"), [
      "A command to spawn is refused: would block",
      ...sales.map(() => "Blue’s wall tower falls"),
      "Blue wins",
    ]);
  },
);

pageTest(
  "forty teams each have their own look, and their names beside their figures",
  () => {
    const teams = Array.from({ length: 40 }, (_, index) => `clan${index}`);
    const units = teams.map((team, index) => ({
      name: team,
      kind: "hero",
      team,
      position: [index * 20, 0, 0],
    }));
    const commands = [{ at: 0.5, do: "add_gold", unit: "clan39", amount: 900 }];
    return view(
      save({ behaviour: 2, teams: Object.fromEntries(teams.map((name) => [name, {}])), units, commands }),
      "--seconds",
      0.9,
    );
  },
  async (person, page) => {
    await person.press("End");
    const icons = page.locator("#legend li", { hasText: "team" }).locator("canvas");
    assert.equal(new Set(await icons.evaluateAll((all) => all.map((icon) => icon.toDataURL()))).size, 40);
    assert.match(await person.text('[aria-label="Gold"] p'), /clan39 900/);
  },
);

pageTest(
  "a battle with too many blows keeps those of heroes, and says so",
  () => {
    const stats = { hp: 1e7, damage: 1.001, attack_speed: 10, attack_range: 50, windup: 0, move_speed: 0 };
    const army = (team, x) => ({
      kind: "minion",
      team,
      count: 400,
      position: [x, 0, 0],
      spread: [20, 0, 40],
      stats,
    });
    const ann = { name: "ann", kind: "hero", team: "blue", position: [0, 0, 300] };
    const commands = [{ at: 149, do: "damage", unit: "ann", amount: 7, damage_type: "true" }];
    return view(
      save({ tick_rate: 10, time_limit: 150, units: [ann, army("blue", -11), army("red", 11)], commands }),
    );
  },
  async (person, _, path) => {
    assert.ok(statSync(path).size < 10e6);
    assert.match(await person.text("#notice"), /blows, orders and paths are kept only for heroes and towers/);
    await person.goTo("t=150&unit=ann");
    assert.deepEqual(await person.facts("#unit-hurts"), { "no unit": "7 true" });
    assert.equal(await person.shows("#no-journal"), false);
    await person.press("n");
    assert.ok(await person.shows("#no-journal"));
  },
);
