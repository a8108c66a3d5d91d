// Playing, scrubbing, selecting and moving about, by mouse and by keyboard.
import assert from "node:assert/strict";
import { save, view } from "./browser.js";
import { pageTest } from "./person.js";

const duel = {
  time_limit: 20,
  units: [
    { name: "keep", kind: "tower", type: "outer", team: "red", position: [0, 0, 0], hp: 1000 },
    { name: "ann", kind: "hero", team: "blue", position: [6, 0, 0] },
    { name: "bob", kind: "hero", team: "red", position: [-6, 0, 0], stats: { armour: 7 } },
  ],
  commands: [
    { at: 4, do: "add_effect", unit: "bob", effect: "slow", seconds: 2 },
    { at: 7, do: "set_stats", unit: "bob", stats: { attack_range: 9.5 } },
    { at: 10, do: "damage", unit: "keep", amount: 5000, source: "ann" },
  ],
};

pageTest(
  "it plays, pauses, and stops at the end",
  () => view(save(duel)),
  async (person, page) => {
    const first = await person.picture();
    await page.getByRole("button", { name: "Play" }).click();
    await page.waitForFunction(() => Number(document.getElementById("scrub").value) > 10);
    await page.getByRole("button", { name: "Pause" }).click();
    const paused = await person.tick();
    assert.notEqual(await person.picture(), first);
    assert.equal(await person.tick(), paused);

    await page.selectOption("#speed", "64");
    await page.getByRole("button", { name: "Play" }).click();
    await page.waitForSelector("#result");
    assert.equal(await person.tick(), 600);
    assert.equal(await page.getAttribute("#play", "aria-label"), "Play");
  },
);

pageTest(
  "the scrub bar, its marks and the charts go to their times",
  () => view(save(duel)),
  async (person, page) => {
    const bar = await page.locator("#scrub").boundingBox();
    await page.mouse.move(bar.x + 8, bar.y + 10);
    await page.mouse.down();
    await page.mouse.move(bar.x + bar.width * 0.75, bar.y + 10, { steps: 3 });
    await page.mouse.up();
    assert.ok(Math.abs((await person.tick()) - 450) < 8);
    assert.deepEqual(await person.texts("#events .name"), ["Red’s outer tower falls"]);

    await page.mouse.click(bar.x + bar.width / 2 + 5, bar.y - 15);
    assert.equal(await person.text("#tip"), "0:10 · Red’s outer tower falls");
    assert.equal(await person.tick(), 300);

    await page.getByRole("img", { name: "Tower health" }).click({ position: { x: 2, y: 20 } });
    assert.equal(await person.tick(), 0);
    assert.deepEqual(await person.texts("#events .later .name"), ["Red’s outer tower falls"]);
    assert.equal(await person.text('[aria-label="Tower health"] p'), "◆ 1,000");
  },
);

pageTest(
  "a click shows a unit's stats, target and ranges",
  () => view(save(duel)),
  async (person, page) => {
    await person.goTo("t=1");
    await page.mouse.click(...(await person.middle()));
    assert.equal(await person.text("#unit-name"), "keep");
    const keep = await person.facts();
    assert.deepEqual(
      [keep.Damage, keep.Armour, keep.Target, keep["Attack range"]],
      ["150", "50", "ann", "8 m"],
    );
    await page.click("#unit-why button");
    assert.equal(await person.text("#unit-name"), "ann");
    await page.mouse.click(...(await person.middle(0, 200)));
    assert.equal(await person.shows("#inspector"), false);

    await person.goTo("t=5&unit=3");
    const slowed = await person.facts();
    assert.deepEqual([slowed.Armour, slowed.Effects, slowed["Move speed"]], ["7", "slow", "2.25 m/s"]);
    await person.goTo("t=8&unit=3");
    const later = await person.facts();
    assert.deepEqual(
      [later.Effects, later["Move speed"], later["Attack range"]],
      [undefined, "4.5 m/s", "9.5 m"],
    );
  },
);

pageTest(
  "dragging pans, and the wheel zooms about the pointer",
  () => view(save(duel)),
  async (person, page) => {
    const first = await person.picture();
    const moved = await person.middle(120, 150);
    await page.mouse.move(...(await person.middle()));
    await page.mouse.down();
    await page.mouse.move(...moved, { steps: 3 });
    await page.mouse.up();
    assert.equal(await person.shows("#inspector"), false);
    const scale = await person.text("#scale-text");
    await page.mouse.wheel(0, -500);
    await page.waitForFunction((old) => document.getElementById("scale-text").textContent !== old, scale);
    await page.mouse.click(...moved);
    assert.equal(await person.text("#unit-name"), "keep");
    await page.click("#deselect");
    await page.click("#fit");
    assert.ok((await person.picture()) === first);
  },
);

pageTest(
  "everything works from the keyboard",
  () => view(save(duel)),
  async (person, page) => {
    const ticksAfter = {
      ArrowRight: 150,
      ".": 151,
      "]": 300,
      ",": 299,
      End: 600,
      ArrowLeft: 450,
      "[": 300,
      Home: 0,
    };
    for (const [key, tick] of Object.entries(ticksAfter)) {
      await person.press(key);
      assert.equal(await person.tick(), tick, key);
    }
    await person.press("ArrowUp", "ArrowUp", "ArrowDown");
    assert.equal(await page.inputValue("#speed"), "2");
    for (const [key, name] of [
      ["n", "ann"],
      ["n", "bob"],
      ["n", "keep"],
      ["p", "bob"],
      ["c", "keep"],
    ]) {
      await person.press(key);
      assert.equal(await person.text("#unit-name"), name);
    }
    await person.press("p", "f", "Escape", "c");
    assert.equal(await person.text("#unit-name"), "bob");

    await person.press("Escape", "0");
    const first = await person.picture();
    for (const [key, undo] of [
      ["w", "s"],
      ["a", "d"],
      ["+", "0"],
      ["-", "0"],
      ["g", "g"],
      ["l", "l"],
    ]) {
      await person.press(key);
      assert.ok((await person.picture()) !== first, key);
      await person.press(undo);
    }
    await page.selectOption("#speed", "0.1");
    await person.press("?");
    assert.ok(await person.shows("#help"));
    await person.press("Escape", "Space");
    assert.equal(await page.getAttribute("#play", "aria-label"), "Pause");

    await page.focus("#roster button");
    await person.press("Tab", "Space");
    assert.equal(await person.text("#unit-name"), "bob");
    assert.equal(await page.getAttribute("#play", "aria-label"), "Pause");
  },
);

const leap = {
  tick_rate: 10,
  time_limit: 0.4,
  units: [{ name: "ann", kind: "hero", position: [0, 0, 0] }],
  commands: [2, 4, 100, 102].map((x, index) => ({
    at: (index + 1) / 10,
    do: "place",
    unit: "ann",
    to: [x, 0, 0],
  })),
};

pageTest(
  "a unit glides between ticks, but never across a jump",
  () => view(save(leap)),
  async (person, page) => {
    await person.press("n");
    await page.selectOption("#speed", "0.1");
    const seen = await page.evaluate(async () => {
      const places = [];
      document.getElementById("play").click();
      while (document.getElementById("result").hidden) {
        await new Promise(requestAnimationFrame);
        const row = [...document.querySelectorAll("#unit-facts dt")].find(
          (name) => name.textContent === "Position",
        );
        places.push(parseFloat(row.nextSibling.textContent.replace("≈", "")));
      }
      return places;
    });
    assert.ok(seen.some((x) => x > 0 && x < 2) && seen.some((x) => x > 100 && x < 102));
    assert.deepEqual(
      seen.filter((x) => x > 4 && x < 100),
      [],
    );
  },
);
