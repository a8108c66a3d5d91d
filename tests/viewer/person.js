// A person at a page, for the tests. What a page shows is compared with the scenario, or with `throng run`.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { addressOf, drawn, launch, throng } from "./browser.js";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

/**
 * A test of one page, which also fails on anything in the console and on any request but its own.
 * `options` are for the browser's window.
 */
export function pageTest(name, makePage, body, { skip, ...options } = {}) {
  test(name, { skip }, async () => {
    const path = await makePage();
    const page = await browser.newPage({ viewport: { width: 1280, height: 760 }, ...options });
    const faults = [];
    page.on("console", (message) => faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("dialog", (dialog) => faults.push(dialog.message()) && dialog.dismiss());
    page.on(
      "request",
      (request) => request.url().split("#")[0] === addressOf(path) || faults.push(request.url()),
    );
    try {
      await page.goto(addressOf(path));
      await drawn(page);
      await body(personAt(page), page, path);
    } finally {
      await page.close();
      assert.deepEqual(faults, []);
    }
  });
}

const plain = (text) => text.replaceAll("\u00a0", " ");

function personAt(page) {
  const text = (selector) =>
    drawn(page)
      .then(() => page.textContent(selector))
      .then(plain);
  const person = {
    text,
    tick: async () => Number((await text("#tick")).replace(/\D/g, "")),
    texts: (selector) =>
      drawn(page)
        .then(() => page.locator(selector).allTextContents())
        .then((all) => all.map(plain)),
    shows: (selector) => drawn(page).then(() => page.isVisible(selector)),
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
      await drawn(page);
    },
    async goTo(hash) {
      await page.evaluate(
        (to) =>
          new Promise((done) => {
            history.replaceState(null, "", "#elsewhere"); // it may be there already
            addEventListener("hashchange", () => done(), { once: true });
            location.hash = to;
          }),
        hash,
      );
      await drawn(page);
    },
    /** The rows of the inspector, or of one of its lists. */
    async facts(within = "#inspector") {
      const cells = await person.texts(`${within} dt, ${within} dd`);
      return Object.fromEntries(
        cells.flatMap((cell, index) => (index % 2 ? [] : [[cell, cells[index + 1]]])),
      );
    },
    /** What the next frame of the stage is made of: its words, its lines and its filled rectangles. */
    strokes: () =>
      drawn(page).then(() =>
        page.evaluate(async () => {
          const pen = document.getElementById("stage").getContext("2d");
          const made = { words: [], lines: [], boxes: [] };
          let points = [];
          const spies = {
            beginPath: () => (points = []),
            lineTo: (x, y) => points.push([x, y]),
            arc: (x, y, radius) => (points = Object.assign([], { x, y, radius })),
            stroke: (shape) =>
              shape || made.lines.push({ ...points, points: [...points], colour: pen.strokeStyle }),
            fillRect: (x, y, width, height) => made.boxes.push({ x, y, width, height }),
            fillText: (word, x, y) =>
              made.words.push({ text: word, x, y, half: pen.measureText(word).width / 2 }),
          };
          for (const [name, spy] of Object.entries(spies)) {
            pen[name] = (...given) => {
              spy(...given);
              return CanvasRenderingContext2D.prototype[name].apply(pen, given);
            };
          }
          dispatchEvent(new Event("pointerup"));
          await new Promise(requestAnimationFrame);
          for (const name of Object.keys(spies)) delete pen[name];
          return made;
        }),
      ),
    /** Pixels to a metre. */
    async scale() {
      const [metres] = numbersIn(await text("#scale-text"));
      return (await page.locator("#scale-bar").evaluate((bar) => parseFloat(bar.style.width))) / metres;
    },
    /** Of the stage, or so many pixels from it. */
    async middle(right = 0, down = 0) {
      const box = await page.locator("#stage").boundingBox();
      return [box.x + box.width / 2 + right, box.y + box.height / 2 + down];
    },
    picture: () => drawn(page).then(() => page.locator("#stage").evaluate((stage) => stage.toDataURL())),
    /** Red, green and blue, near the middle of the stage. */
    colour: (right = 0, down = 0) =>
      page.locator("#stage").evaluate(
        (stage, [x, y]) => {
          const pen = new OffscreenCanvas(1, 1).getContext("2d");
          pen.drawImage(stage, -Math.round(stage.width / 2 + x), -Math.round(stage.height / 2 + y));
          return [...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)];
        },
        [right, down],
      ),
  };
  return person;
}

export const numbersIn = (text) =>
  text
    .replace(/(\d),(\d)/g, "$1$2")
    .match(/-?[\d.]+/g)
    .map(Number);
export const stateAt = (input, seconds, ...options) =>
  JSON.parse(throng("run", input, "--seconds", seconds, "--json", ...options));

/** Within the page's tolerance, its step and the inspector's rounding. */
export function assertShows(facts, unit) {
  assert.deepEqual(numbersIn(facts.Health), [unit.hp, unit.max_hp]);
  assert.equal(facts.State.split(",")[0], unit.state);
  numbersIn(facts.Position).forEach((metres, axis) => {
    assert.ok(Math.abs(metres - unit.position[axis]) <= 0.2, `${facts.Position} is not ${unit.position}`);
  });
}
