// Finding a moment or a unit and sharing it: links, lists and labels, in windows of any size and by touch.
import assert from "node:assert/strict";
import { addressOf, inFirefox, once, save, view } from "./browser.js";
import { pageTest } from "./person.js";

const TOWER = "the_old_watchtower_of_the_north";
const harmless = { damage: 0, move_speed: 0 };
const DEATHS = 120;
// Three die on each tick that any does, every 5 s from 0:10.
const graveyard = {
  tick_rate: 10,
  time_limit: 720,
  units: [
    ...Array.from({ length: DEATHS }, (_, index) => ({
      name: `zed${index}`,
      kind: "monster",
      position: [(index % 12) * 8, 0, Math.floor(index / 12) * 8],
      stats: harmless,
    })),
    { name: "Ann & Bo é", kind: "hero", team: "blue", position: [-10, 0, 0], stats: harmless },
    { name: TOWER, kind: "tower", team: "red", position: [-20, 0, 0], stats: { damage: 0 } },
    { name: "grunt", count: 2, kind: "minion", team: "red", position: [-30, 0, 0], stats: harmless },
  ],
  commands: [
    ...Array.from({ length: DEATHS }, (_, index) => ({
      at: 10 + Math.floor(index / 3) * 5,
      do: "damage",
      unit: `zed${index}`,
      source: "Ann & Bo é",
      amount: 1000,
    })),
    { at: 300, do: "damage", unit: "grunt", amount: 1e4 },
  ],
};
const showGraveyard = once(() => view(save(graveyard)));
const ANN = "Ann%20%26%20Bo%20%C3%A9";

const hashBecomes = (page, pattern) =>
  page.waitForFunction((source) => new RegExp(source).test(location.hash), pattern.source);

pageTest(
  "the address keeps up to the tick, and opens at the same view",
  showGraveyard,
  async (person, page, path) => {
    const visits = await page.evaluate(() => history.length);
    await page.click("#roster button");
    await person.press("ArrowRight", ".", ".", "+", "+", "d");
    await hashBecomes(page, new RegExp(`^#tick=52&unit=${ANN}&zoom=1.96&at=`));
    await page.evaluate(() => {
      const { writeText } = navigator.clipboard;
      navigator.clipboard.writeText = (text) => writeText.call(navigator.clipboard, (window.copied = text));
      // The button says so only for a moment, which a busy machine could miss.
      const button = document.getElementById("copy");
      new MutationObserver(() => (window.said ??= button.textContent)).observe(button, { childList: true });
    });
    await person.press(".");
    await page.getByRole("button", { name: "Copy link" }).click();
    await page.waitForFunction(() => window.said === "Copied");
    const link = await page.evaluate(() => window.copied);
    assert.ok(link.startsWith(`${addressOf(path)}#tick=53&`));
    assert.equal(await page.evaluate(() => history.length), visits);
    const whereIsAnn = async () => (await person.strokes()).words.find(({ text }) => text === "zed40");
    const before = await whereIsAnn();

    await page.goto("about:blank");
    await page.goto(link);
    assert.deepEqual([await person.tick(), await person.text("#unit-name")], [53, "Ann & Bo é"]);
    const after = await whereIsAnn();
    assert.ok(Math.hypot(before.x - after.x, before.y - after.y) < 1);

    await person.press("Space");
    await hashBecomes(page, /^#tick=([6-9]\d|\d{3,})&/);
  },
);

pageTest(
  "a link takes a clock, a tick or a name, and says when it cannot be followed",
  showGraveyard,
  async (person, page) => {
    for (const [link, tick] of Object.entries({
      "t=11:45": 7050,
      "t=0:01:02.5": 625,
      "t=705": 7050,
      "tick=17": 17,
      "tick=7,050": 7050,
    })) {
      await person.goTo(link);
      assert.deepEqual([await person.tick(), await person.shows("#link-note")], [tick, false], link);
    }
    await person.goTo("unit=zed7");
    assert.equal(await person.text("#unit-sort"), "zombie · id 8");
    for (const [link, trouble, tick] of [
      ["t=13:00", /t=13:00 is after the end, which is at 12:00/, 7200],
      ["tick=-4", /before the start/, 0],
      ["t=soon", /“soon” is not a time/, 0],
      ["t=", /“” is not a time/, 0],
      ["t=3&unit=<b>nobody", /no unit “<b>nobody”/, 30],
      ["time=3", /“time” is none of t, tick, unit/, 0],
      ["zoom=0&cut=2", /“0” is not a zoom.*no floors/, 0],
      ["at=4", /“4” is not a place/, 0],
    ]) {
      await person.goTo(link);
      assert.match(await person.text("#link-text"), trouble);
      assert.deepEqual([await person.tick(), await person.shows("#inspector")], [tick, false], link);
    }
    await page.getByRole("button", { name: "Dismiss" }).click();
    assert.equal(await person.shows("#link-note"), false);
  },
);

pageTest(
  "a link is followed though the page writes its address just then",
  showGraveyard,
  async (person, page) => {
    // The link comes at the start of the frame that shows a step, and the page hears of it after that frame.
    await page.evaluate(() => {
      requestAnimationFrame(() => (location.hash = "t=11:45"));
      document.dispatchEvent(new KeyboardEvent("keydown", { key: ".", bubbles: true }));
      return new Promise((done) => addEventListener("hashchange", () => done()));
    });
    assert.deepEqual([await person.tick(), await page.evaluate(() => location.hash)], [7050, "#t=11:45"]);
  },
);

/** The names of all a list's rows, found by scrolling through it. */
const everyRowOf = (page, id) =>
  page.locator(id).evaluate(async (list) => {
    const names = new Set();
    for (let top = 0; top < list.offsetHeight + 600; top += 600) {
      list.parentElement.scrollTop = top;
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      for (const name of list.querySelectorAll(".name")) names.add(name.textContent);
    }
    return [...names];
  });

pageTest("every event is listed from the start, and can be filtered", showGraveyard, async (person, page) => {
  const deaths = Array.from({ length: DEATHS }, (_, index) => `Ann & Bo é kills zed${index}`);
  assert.deepEqual(await everyRowOf(page, "#events"), deaths);
  assert.equal(await person.text("#event-count"), `${DEATHS} of ${DEATHS + 2}`);

  await page.selectOption("#event-sort", "Minions’ deaths");
  assert.deepEqual(
    await person.texts("#events .name"),
    [3, 4].map((more) => `grunt #${DEATHS + more} dies`),
  );
  await page.selectOption("#event-sort", "All events");
  await page.click("#event-search");
  await page.keyboard.type("KILLS zed11");
  assert.deepEqual(await person.texts("#events .name"), [deaths[11], ...deaths.slice(110)]);
  assert.equal(await page.getAttribute("#play", "aria-label"), "Play");
  await person.press("Enter", "]", "]");
  assert.equal(await person.text("#unit-name"), "zed110");
  await page.fill("#event-search", "dragon");
  assert.equal(await person.text("#no-events"), "No event passes the filter.");
});

pageTest(
  "going to an event skips none, moves no row, and shows the place",
  showGraveyard,
  async (person, page) => {
    await page.selectOption("#speed", "0.1");
    await person.press("Space");
    for (const [key, victim, tick] of [
      ["]", 0, 100],
      ["]", 1, 100],
      ["]", 2, 100],
      ["]", 3, 150],
      ["[", 2, 100],
      ["[", 1, 100],
    ]) {
      await person.press(key);
      assert.deepEqual([await person.text("#unit-name"), await person.tick()], [`zed${victim}`, tick]);
    }

    await person.goTo("t=3:00&zoom=8&at=-30,0");
    const row = page.getByRole("button", { name: "kills zed103" });
    const before = await row.boundingBox();
    await page.mouse.click(before.x + 60, before.y + 15);
    assert.equal(await person.text("#caption"), "Ann & Bo é kills zed103");
    assert.deepEqual(await row.boundingBox(), before);
    await hashBecomes(page, /unit=zed103&zoom=8&at=56,64$/);
    assert.ok((await person.strokes()).words.some(({ text }) => text === "zed103"));
  },
);

pageTest(
  "in one column, a row that is clicked stays under the pointer",
  showGraveyard,
  async (person, page) => {
    const row = page.locator("#events button").first();
    const before = await row.boundingBox();
    await page.mouse.click(before.x + 60, before.y + 15);
    assert.equal(await person.text("#unit-name"), "zed0");
    assert.ok(Math.abs((await row.boundingBox()).y - before.y) < 1);
  },
  { viewport: { width: 400, height: 800 } },
);

pageTest("the selected unit's row comes wholly into sight", showGraveyard, async (person, page) => {
  for (let count = 0; count < 8; count++) {
    await person.press("n");
    const row = await page.locator('#roster [aria-current="true"]').boundingBox();
    const frame = await page.locator("#roster-section .window").boundingBox();
    assert.ok(row.y > frame.y - 1 && row.y + row.height < frame.y + frame.height + 1, `zed${count}`);
  }
});

pageTest(
  "every unit is listed, heroes first, and can be searched for",
  showGraveyard,
  async (person, page) => {
    const names = await everyRowOf(page, "#roster");
    assert.deepEqual([names[0], names.length], ["Ann & Bo é", DEATHS + 4]);
    await page.fill("#unit-search", "red tower");
    assert.deepEqual(await person.texts("#roster .name"), [TOWER]);
    assert.equal(await person.text("#unit-count"), `1 of ${DEATHS + 4}`);
  },
);

/** The texts that are cut short, or squeezed into a column of a few letters. */
const spoiltTexts = (page) =>
  page
    .locator("#inspector :is(h2, p, dt, dd), #legend span, .list .name, .chart p, .time")
    .evaluateAll((all) =>
      all
        .filter((it) => it.offsetWidth > 0)
        .filter((it) => it.scrollWidth > it.clientWidth + 1 || (it.offsetWidth < 70 && it.offsetHeight > 44))
        .map((it) => it.textContent),
    );

pageTest(
  "nothing is cut short or squeezed, from 1280 px down to 320",
  showGraveyard,
  async (person, page) => {
    await person.goTo(`t=200&unit=${TOWER}`);
    for (const width of [1280, 700, 400, 320]) {
      await page.setViewportSize({ width, height: 700 });
      assert.equal(await person.text("#unit-name"), TOWER);
      assert.ok((await person.texts("#roster .name")).includes(TOWER));
      assert.deepEqual(await spoiltTexts(page), [], `at ${width}`);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `at ${width}`);
    }
  },
);

pageTest(
  "a menu or a slider that was clicked leaves the keys to the page",
  showGraveyard,
  async (person, page) => {
    for (const [menu, value] of [
      ["#speed", "0.25"],
      ["#event-sort", "Deaths"],
    ]) {
      await person.goTo("t=0");
      await page.dispatchEvent(menu, "pointerdown");
      await page.focus(menu);
      await page.selectOption(menu, value);
      await person.press("ArrowRight");
      assert.deepEqual([await person.tick(), await page.inputValue(menu)], [50, value]);
      await page.focus(menu);
      await person.press("Space");
      assert.equal(await page.getAttribute("#play", "aria-label"), "Pause");
    }
    await page.focus("#speed");
    await person.press("ArrowUp");
    assert.equal(await page.inputValue("#speed"), "0.5");
  },
);

const huddle = {
  time_limit: 1,
  units: [
    ...["ash", "birch", "cedar", "dill", "elm"].map((name, index) => ({
      name,
      kind: "hero",
      team: "blue",
      position: [[0, 1.1, -1.1, 0, 0][index], 0, [0, 0, 0, 1.1, -1.1][index]],
    })),
    { kind: "tower", team: "blue", position: [30, 0, 30] },
    { kind: "tower", team: "blue", position: [-30, 0, -30] },
  ],
};

pageTest(
  "in a huddle each name is by its own unit or has a line to it, and brackets clear the health bar",
  () => view(save(huddle)),
  async (person, page) => {
    await person.goTo("unit=ash&zoom=1.5");
    const stage = await page.locator("#stage").boundingBox();
    const scale = await person.scale();
    const { words, lines } = await person.strokes();
    const heroes = huddle.units.slice(0, 5).map(({ name, position: [x, , z] }) => ({
      name,
      at: [stage.width / 2 + x * scale, stage.height / 2 - z * scale],
    }));
    const nearest = (gap) => heroes.reduce((a, b) => (gap(b.at) < gap(a.at) ? b : a)).name;
    let leaders = 0;
    for (const { name, at } of heroes) {
      const label = words.find(({ text }) => text === name);
      const gap = ([x, y]) =>
        Math.hypot(Math.max(Math.abs(x - label.x) - label.half, 0), Math.max(Math.abs(y - label.y) - 6, 0));
      const line = lines.find(
        ({ points }) => points.length === 2 && gap(points[0]) < 3 && gap(points[1]) > 10,
      );
      if (!line) assert.equal(nearest(gap), name);
      else
        assert.ok(++leaders && Math.hypot(line.points[1][0] - at[0], line.points[1][1] - at[1]) < 12, name);
    }
    assert.ok(leaders > 0);

    await person.goTo("unit=6&zoom=4");
    const alone = await person.strokes();
    const corners = alone.lines.filter(({ points, colour }) => points.length === 3 && colour === "#f0e442");
    const bar = alone.boxes.find(
      ({ height, width, x }) => height === 5 && Math.abs(x + width / 2 - stage.width / 2) < 1,
    );
    assert.equal(corners.length, 4);
    assert.ok(bar.y + bar.height < Math.min(...corners.map(({ points }) => points[1][1])) - 1);
    const key = await person.texts("#legend span");
    assert.ok(key.includes("ruin") && key.includes("dead hero"));
  },
);

pageTest(
  "on a phone, a finger selects, pans, pinches and goes to an event",
  showGraveyard,
  async (person, page) => {
    const tools = await page.context().newCDPSession(page);
    const swipe = async (...moments) => {
      for (const [index, fingers] of [...moments, []].entries()) {
        const type = index === 0 ? "touchStart" : fingers.length > 0 ? "touchMove" : "touchEnd";
        await tools.send("Input.dispatchTouchEvent", {
          type,
          touchPoints: fingers.map(([x, y], id) => ({ x, y, id })),
        });
      }
    };
    await person.goTo("zoom=4&at=-10,0");
    const [x, y] = await person.middle();
    await page.touchscreen.tap(x + 20, y);
    assert.equal(await person.text("#unit-name"), "Ann & Bo é");

    const scale = await person.scale();
    await swipe([[x, y]], [[x, y + 40]], [[x, y + 80]]);
    await hashBecomes(page, /at=-10,[1-9]/);
    const north = await page.evaluate(() => Number(location.hash.split(",")[1]));
    assert.ok(north > 0 && north <= 80 / scale + 0.1);
    const spread = (gap) => [-gap, gap].map((aside) => [x + aside, y]);
    await swipe(spread(40), spread(60), spread(80));
    assert.ok(Math.abs((await person.scale()) / scale - 2) < 0.05);

    await page.getByRole("button", { name: "kills zed4", exact: false }).first().tap();
    // A tap becomes a click only a moment later.
    await hashBecomes(page, /tick=150&/);
    assert.deepEqual([await person.text("#unit-name"), await person.tick()], ["zed4", 150]);
    assert.ok((await page.locator("#stage").boundingBox()).y >= 0);
    await page.getByRole("button", { name: "Play" }).tap();
    await page.getByRole("button", { name: "Pause" }).waitFor();
  },
  {
    viewport: { width: 400, height: 800 },
    hasTouch: true,
    isMobile: true,
    skip: inFirefox && "it needs Chromium's protocol",
  },
);
