// What hurt it, why it does what it does, and whether each figure is that of its tick.
import assert from "node:assert/strict";
import { attempt, linesOf, once, save, view } from "./browser.js";
import { assertShows, numbersIn, pageTest } from "./person.js";

const HURT_COLOUR = /^(#ff7b72|rgba\(255, 123, 114)/;
const PATH_COLOUR = "#8ff0e4";
const harmless = { damage: 0, armour: 0, magic_resist: 0 };
const strike = (at, source, amount, more = {}) => ({
  at,
  do: "damage",
  unit: "flint",
  source,
  amount,
  ...more,
});

const ambush = {
  behaviour: 2,
  time_limit: 30,
  tables: {
    counters: { mana: { on: "hero", start: 50, max: 60, per_second: 1.7 } },
    abilities: {
      mend: { cost: { mana: 40 }, cooldown: 4, actions: [{ do: "heal", on: "self", amount: 70 }] },
    },
    heroes: { hero: { abilities: ["mend"] } },
  },
  units: [
    { name: "flint", kind: "hero", team: "red", position: [0, 0, 0], stats: { ...harmless, hp: 1500 } },
    { name: "ash", kind: "hero", team: "blue", position: [-8, 0, 0], stats: harmless },
    { name: "spire", kind: "tower", team: "blue", position: [0, 0, 9], stats: harmless },
    { name: "grub", kind: "monster", position: [5, 0, -6], stats: { damage: 0, move_speed: 0 } },
  ],
  commands: [
    strike(1, "grub", 30),
    { at: 2, do: "move", unit: "flint", to: [1, 0, 0] },
    strike(13, "spire", 144),
    strike(14, "spire", 144),
    { at: 15, do: "cast", unit: "flint", ability: "mend" },
    { at: 16, do: "cast", unit: "flint", ability: "mend" },
    strike(17, "ash", 12.5, { damage_type: "magic" }),
    strike(18, "ash", 640),
    strike(19, "ash", 640),
    { at: 25, do: "damage", unit: "grub", source: "ash", amount: 99 },
  ],
};
const showAmbush = once(() => view(save(ambush)));

pageTest("a unit shows its recent damage, healing, casts and orders", showAmbush, async (person, page) => {
  await person.goTo("t=2.1&unit=flint");
  assert.deepEqual(await person.facts("#unit-hurts"), { grub: "30" });
  assert.equal((await person.facts()).Order, "move to 1.0, 0.0");

  await person.goTo("t=16&unit=flint");
  assert.deepEqual(await person.facts("#unit-hurts"), { spire: "2 × 144" });
  assert.deepEqual(await person.facts("#unit-heals"), { flint: "70" });
  assert.equal((await person.facts()).mend, "in 3.00 s");
  assert.equal(await person.shows("#recap"), false);
  const deeds = await person.texts("#unit-deeds dd");
  assert.deepEqual(deeds.slice(0, 2), ["cast is refused: not ready", "casts mend"]);
  assert.equal(deeds.at(-1), "is told to move to 1.0, 0.0");
  await page.locator("#unit-deeds button").nth(1).click();
  assert.equal(await person.tick(), 450);

  const { words } = await person.strokes();
  for (const text of ["flint: mend", "+70"])
    assert.ok(
      words.some((word) => word.text === text),
      text,
    );
});

pageTest("a death has a recap, and its blows are on the stage", showAmbush, async (person, page) => {
  await page.getByRole("button", { name: "ash kills flint" }).click();
  assert.equal(await person.text("#recap"), "Killed by ash at 0:19");
  const recap = { ash: "2 × 640 + 12.5 magic", spire: "2 × 144" };
  assert.deepEqual(await person.facts("#unit-hurts"), recap);
  assert.equal(await person.text("#unit-hurts-sum"), "1,580.5");
  const { words, lines } = await person.strokes();
  assert.ok(words.some((word) => word.text === "−640"));
  assert.equal(
    lines.filter(({ colour, points }) => HURT_COLOUR.test(colour) && points.length === 2).length,
    2,
  );

  await person.press("End");
  assert.deepEqual(await person.facts("#unit-hurts"), recap);
  await page.getByRole("button", { name: "ash kills grub" }).click();
  assert.equal(await person.text("#recap"), "Killed by ash at 0:25");
  assert.deepEqual(await person.facts("#unit-hurts"), { ash: "99" });
});

const box = (west, south, east, north) => ({ box: { min: [west, 0, south], max: [east, 4, north] } });
const statue = { damage: 0, move_speed: 0, hp: 1e5 };
const zoo = {
  behaviour: 2,
  time_limit: 14,
  terrain: { obstacles: [box(3, 26, 4, 34), box(20, 20, 30, 30)] },
  tables: {
    monsters: {
      ogre: {
        extends: "zombie",
        attack_speed: 0.25,
        targets: [
          { who: { kind: "wolf" } },
          { who: { kind: "hero", flies: false }, within: 9, pick: "weakest" },
        ],
        goals: [
          { do: "flee", from: { type: "zombie" }, within: 5, when: { health_below_percent: 50 } },
          { do: "fight" },
        ],
      },
    },
  },
  teams: {
    red: { tables: { monsters: { ogre: { targets: [{ who: { kind: "hero" }, pick: "strongest" }] } } } },
  },
  units: [
    { name: "ann", kind: "hero", position: [0, 0, 0], stats: statue },
    { name: "og", kind: "monster", type: "ogre", position: [1.2, 0, 0] },
    { name: "zed", kind: "monster", position: [1, 0, -3], stats: statue },
    { name: "rog", kind: "monster", type: "ogre", team: "red", position: [-1.2, 0, 0] },
    { name: "bob", kind: "hero", position: [0, 0, 30] },
    { name: "clover", kind: "wolf", type: "pacifist", owner: "bob", position: [-2, 0, 30] },
    { name: "cy", kind: "hero", position: [17, 0, 25] },
    { name: "biter", kind: "monster", position: [-4, 0, 30], stats: statue },
  ],
  commands: [
    { at: 1, do: "move", unit: "bob", to: [8, 0, 30] },
    { at: 1, do: "move", unit: "bob", to: [8, 0, 36], queue: true },
    { at: 6, do: "damage", unit: "og", amount: 15, damage_type: "true" },
    { at: 8, do: "damage", unit: "clover", source: "biter", amount: 30, damage_type: "true" },
    { at: 10, do: "add_effect", unit: "cy", effect: "stun", seconds: 3 },
  ],
};
const showZoo = once(() => view(save(zoo)));

pageTest(
  "a unit tells its goal, the rule that chose its target, and what it waits for",
  showZoo,
  async (person) => {
    const whyOf = (link) => person.goTo(link).then(() => person.facts("#unit-why"));
    // It swings on the first tick, and then every 4 s.
    assert.deepEqual(await whyOf("tick=61&unit=og"), {
      State: "attack",
      Goal: "fight (goal 2 of 2)",
      Target: "ann",
      "Chosen by": "the weakest hero that does not fly, within 9 m (rule 2 of 2)",
      "Waits for": "its next attack, in 2.00 s",
    });
    assert.equal((await whyOf("t=2&unit=rog"))["Chosen by"], "the strongest hero (rule 1 of 1)");
    const fleeing = await whyOf("t=6.5&unit=og");
    assert.deepEqual(
      [fleeing.Goal, fleeing.From],
      ["flee from any zombie, within 5 m, while its health is below 50% (goal 1 of 2)", "zed"],
    );
    assert.equal((await whyOf("t=9&unit=cy"))["Waits for"], "an order");
    assert.equal((await whyOf("t=11&unit=cy"))["Waits for"], "a stun or a root to end, in 2.00 s");
  },
);

pageTest("a wolf that flees names its attacker and the cause", showZoo, async (person, page) => {
  await page.getByRole("button", { name: "clover flees from biter, at 25% health" }).click();
  for (const when of ["on the tick of the blow", "as it runs"]) {
    const why = await person.facts("#unit-why");
    assert.deepEqual(
      [why.State, why.From, why.Because],
      ["flee", "biter", "a blow left it with 25% of its health"],
      when,
    );
    assert.notEqual(why.Goal, "none applies", when);
    await person.press(".", ".");
  }
});

pageTest("a unit's path is told, and drawn round the wall", showZoo, async (person) => {
  await person.goTo("tick=34&unit=bob&zoom=2&at=0,30");
  const why = await person.facts("#unit-why");
  assert.equal(why.Order, "move to 8.0, 30.0, then 1 more");
  assert.match(why.Path, /^≈ 1[23] m to 8\.0, 30\.0, round \d corners$/);
  const scale = await person.scale();
  const { points } = (await person.strokes()).lines.find(({ colour }) => colour === PATH_COLOUR);
  const [end, start] = [points.at(-1), points[0]];
  assert.ok(Math.abs((end[0] - start[0]) / scale - 8) < 0.6);
  assert.ok(points.slice(1, -1).every(([, y]) => Math.abs(y - end[1]) / scale > 4));
});

pageTest(
  "rules that set_table has changed are numbered, and not misquoted",
  () => {
    const change = {
      at: 5,
      do: "set_table",
      path: "tables.monsters.ogre.targets",
      value: [{ who: { kind: "hero" } }],
    };
    return view(save({ ...zoo, commands: [change] }));
  },
  async (person) => {
    await person.goTo("t=2&unit=og");
    const why = await person.facts("#unit-why");
    assert.deepEqual([why.Goal, why["Chosen by"]], ["fight (goal 2)", "rule 2"]);
  },
);

pageTest(
  "an ability is listed only while the unit has it, and an aura that changes is given no figure",
  () => {
    const change = (at, path, value) => ({ at, do: "set_table", path: `tables.${path}`, value });
    const units = [
      { name: "ann", kind: "hero" },
      { name: "clover", kind: "wolf", type: "pacifist", owner: "ann", position: [2, 0, 0] },
    ];
    const commands = [
      { at: 0, do: "guard", unit: "clover", to: [2, 0, 0] },
      change(2, "heroes.hero.abilities", ["nova"]),
      change(2, "wolf_life.aura_radius", 7),
    ];
    const tables = { abilities: spells.tables.abilities, heroes: { hero: { abilities: ["bolt"] } } };
    return view(save({ behaviour: 2, time_limit: 3, tables, units, commands }));
  },
  async (person) => {
    await person.goTo("tick=59&unit=ann");
    assert.deepEqual(await person.facts("#unit-abilities"), { bolt: "ready" });
    await person.press(".");
    assert.deepEqual(await person.facts("#unit-abilities"), { nova: "ready" });
    await person.goTo("t=1&unit=clover");
    const { State, Aura } = await person.facts();
    assert.deepEqual([State, Aura], ["guard", undefined]);
  },
);

pageTest(
  "a bot tells what it is playing at",
  () => {
    const units = [
      { name: "ann", kind: "hero", team: "blue", control: "bot", position: [-3, 0, 0] },
      { name: "bob", kind: "hero", team: "red", position: [0, 0, 0], stats: statue },
    ];
    const commands = [{ at: 2, do: "damage", unit: "ann", amount: 1900, damage_type: "true" }];
    return view(save({ behaviour: 2, map: "three_lanes", time_limit: 4, units, commands }));
  },
  async (person) => {
    await person.goTo("t=1&unit=ann");
    const why = await person.facts("#unit-why");
    assert.deepEqual([why.Goal, why.Target, why.Order], ["fight (bot)", "bob", undefined]);
    assert.match(why["Chosen by"], /^the bot/);
    await person.goTo("t=3.5&unit=ann");
    assert.equal((await person.facts()).Goal, "retreat to its base and heal (bot)");
  },
);

const ARENA_SECONDS = 110;
const showArena = once(() => view("arena", "--seconds", ARENA_SECONDS));

pageTest("at events, and a tick before, each figure is that of `throng run`", showArena, async (person) => {
  const events = linesOf("arena", "--seconds", ARENA_SECONDS, "--events", "-");
  const states = linesOf("arena", "--seconds", ARENA_SECONDS, "--every", 1 / 30, "--trace", "-");
  const deaths = events.filter(({ event, kind }) => event === "death" && kind !== "minion").slice(0, 4);
  assert.equal(deaths.length, 4);
  for (const { tick, other } of deaths.flatMap((death) => [death, { ...death, tick: death.tick - 1 }])) {
    const { units } = states.find((state) => state.tick === tick);
    const unit = units.find(({ id }) => id === other);
    const sums = (kind, key) =>
      ["blue", "red"].map((team) =>
        Math.ceil(
          units.reduce((sum, it) => sum + (it.team === team && it.kind === kind ? it[key] : 0), 0) - 1e-6,
        ),
      );
    await person.goTo(`tick=${tick}&unit=${other}`);
    const [gold, lead, towers] = await person.texts(".chart p");
    const [blue, red] = sums("hero", "gold");
    assert.deepEqual([numbersIn(gold), numbersIn(towers)], [[blue, red], sums("tower", "hp")]);
    const margin = Math.abs(blue - red).toLocaleString("en");
    assert.equal(lead, blue === red ? "level" : `${blue > red ? "● blue" : "◆ red"} by ${margin}`);

    const facts = await person.facts();
    assertShows(facts, unit);
    if (unit.kind === "hero")
      assert.deepEqual(numbersIn(`${facts.Gold} ${facts.Level}`), [unit.gold, unit.level, unit.xp]);
    for (const [name, amount] of Object.entries(unit.counters))
      assert.deepEqual(numbersIn(facts[name]), [amount], name);
    const hits = events.filter(
      (it) => it.event === "damage" && it.unit === other && it.tick <= tick && it.tick > tick - 300,
    );
    const hurt = hits.reduce((sum, hit) => sum + Math.round(hit.amount * 1000), 0) / 1000;
    assert.deepEqual(numbersIn(await person.text("#unit-hurts-sum")), [hurt]);
  }
});

const ledger = {
  behaviour: 2,
  tick_rate: 60,
  time_limit: 6,
  tables: {
    counters: {
      heat: { on: "hero", start: 1, min: -2, per_second: -1.001 },
      score: { on: "team", per_second: 0.007 },
      lives: { on: "world", start: 20 },
    },
  },
  units: [{ name: "ann", kind: "hero", team: "blue" }],
  commands: [
    { at: 127 / 60, do: "set_stats", unit: "ann", stats: { armour: 77 } },
    { at: 131 / 60, do: "add_counter", counter: "lives", amount: -3 },
    { at: 131 / 60, do: "add_counter", counter: "score", team: "blue", amount: 5 },
    { at: 250 / 60, do: "set_counter", counter: "heat", unit: "ann", amount: 9 },
  ],
};

pageTest(
  "counters and stats change on their very tick",
  () => view(save(ledger)),
  async (person) => {
    const states = linesOf(save(ledger), "--every", 1 / 60, "--trace", "-");
    for (const tick of [7, 126, 127, 130, 131, 200, 250, 251, 359]) {
      const { units, teams, counters } = states.find((state) => state.tick === tick);
      await person.goTo(`tick=${tick}&unit=ann`);
      const facts = await person.facts();
      const [score, lives] = await person.texts('[aria-label="Counters"] dd, [aria-label="lives"] p');
      assert.deepEqual(
        numbersIn(`${facts.heat} ${score} ${lives}`),
        [units[0].counters.heat, teams.blue.counters.score, counters.lives],
        `at ${tick}`,
      );
      assert.equal(facts.Armour === "77", tick >= 127);
    }
  },
);

const hurting = [{ do: "damage", amount: 1 }];
const spells = {
  behaviour: 2,
  time_limit: 9,
  tables: {
    abilities: {
      bolt: { actions: [{ do: "shoot", speed: 4, range: 8, radius: 0.75, actions: hurting }] },
      nova: { actions: [{ do: "area", radius: 3, actions: hurting }] },
      spark: { actions: [{ do: "chain", count: 2, within: 9, actions: hurting }] },
    },
    heroes: { hero: { abilities: ["bolt", "nova", "spark"] } },
    monsters: Object.fromEntries(
      ["bat", "bear", "boar"].map((name) => [name, { extends: "zombie", targets: [] }]),
    ),
  },
  units: [
    { name: "ann", kind: "hero", team: "blue" },
    ...["bat", "bear", "boar"].map((type, index) => ({
      name: type,
      kind: "monster",
      type,
      position: [index * 4, 0, 8],
    })),
  ],
  commands: [
    { at: 1, do: "cast", unit: "ann", ability: "bolt", to: [9, 0, 0] },
    { at: 4, do: "cast", unit: "ann", ability: "nova", to: [-5, 0, 0] },
    { at: 5, do: "cast", unit: "ann", ability: "spark", target: "bat" },
    { at: 6, do: "signal", name: "<ping>", unit: "ann", to: [2, 0, -3], amount: 1.5 },
  ],
};
const showSpells = once(() => view(save(spells)));

pageTest(
  "skill shots, areas, chains and signals are drawn where they are",
  showSpells,
  async (person, page) => {
    const stage = await page.locator("#stage").boundingBox();
    const hasCircle = async (link, east, radius) => {
      await person.goTo(`${link}&at=0,0`);
      const scale = await person.scale();
      const isNear = (pixels, metres) => Math.abs(pixels / scale - metres) < 0.3;
      return (await person.strokes()).lines.some(
        (line) =>
          isNear(line.x - stage.width / 2, east) &&
          isNear(line.y - stage.height / 2, 0) &&
          isNear(line.radius, radius),
      );
    };
    assert.ok(await hasCircle("t=2", 4, 0.75));
    assert.ok(await hasCircle("t=4.1", -5, 3));
    assert.ok(!(await hasCircle("t=5.1", -5, 3)));
    assert.equal((await person.strokes()).lines.filter(({ points }) => points.length === 6).length, 2);

    await page.getByRole("button", { name: "Signal <ping> from ann: 1.5" }).click();
    assert.ok((await person.strokes()).words.some(({ text }) => text === "<ping>"));
    const key = await person.texts("#legend span");
    for (const name of ["skill shot", "area", "chain", "signal"]) assert.ok(key.includes(name), name);
  },
);

pageTest(
  "a designer's own creatures differ in their letters and colours",
  showSpells,
  async (person, page) => {
    const letters = (await person.strokes()).words
      .map(({ text }) => text)
      .filter((text) => /^B.?$/.test(text));
    assert.deepEqual(letters.sort(), ["B", "Be", "Bo"]);
    const colours = await page
      .locator("#legend li", { hasText: /^(bat|bear|boar)$/ })
      .locator("canvas")
      .evaluateAll((icons) =>
        icons.map((icon) => icon.getContext("2d").getImageData(10, 15, 1, 1).data.join()),
      );
    assert.equal(new Set(colours).size, 3);
  },
);

// Put back where it was on every tick, it never gets on.
const treadmill = {
  behaviour: 2,
  time_limit: 8,
  units: [{ name: "ann", kind: "hero" }],
  commands: [
    { at: 0, do: "move", unit: "ann", to: [9, 0, 0] },
    ...Array.from({ length: 200 }, (_, index) => ({
      at: (index + 2) / 30,
      do: "place",
      unit: "ann",
      to: [0, 0, 0],
    })),
  ],
};

pageTest(
  "what --watch finds is listed, and marked on the stage",
  () => view(save(treadmill), "--watch"),
  async (person, page) => {
    const { findings } = JSON.parse(attempt("run", save(treadmill), "--watch", "--json").stdout);
    assert.deepEqual(
      findings.map(({ lapse }) => lapse),
      ["stuck"],
    );
    assert.match(await person.text("#facts"), /the watcher found 1 lapse/);
    await page.getByRole("button", { name: findings[0].text }).click();
    assert.deepEqual([await person.tick(), await person.text("#unit-name")], [findings[0].tick, "ann"]);
    assert.ok((await person.strokes()).words.some(({ text }) => text === "stuck"));
  },
);
