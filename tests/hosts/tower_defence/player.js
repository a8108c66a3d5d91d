// Serves the game on loopback, and does in Chromium what a player does. It sees only the page.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const root = `${process.env.THRONG_ROOT}/examples/tower_defence`;
const vite = await import(pathToFileURL(`${root}/node_modules/vite/dist/node/index.js`));
const address = { host: "127.0.0.1", port: 0 };

export const scenario = readFileSync(`${root}/scenario.json`, "utf8");

export const developmentServer = async () =>
  (await vite.createServer({ root, logLevel: "warn", server: { ...address, watch: null } })).listen();
export const serverOfBuild = () => vite.preview({ root, base: "/games/maze/", preview: address });

export const launch = () =>
  chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
  });

export class Player {
  /** Whatever the page has thrown or complained of. */
  faults = [];

  static async open(browser, server) {
    const player = new Player();
    const page = (player.page = await browser.newPage({ viewport: { width: 1440, height: 800 } }));
    page.setDefaultTimeout(180_000);
    page.on("pageerror", (error) => {
      player.faults.push(error.message);
      console.error(error);
      void page.close();
    });
    page.on("console", (message) => message.type() === "error" && player.faults.push(message.text()));
    await page.goto(server.resolvedUrls.local[0]);
    await player.until("notice", /follows/);
    return player;
  }

  /** The text of an element, once the page has drawn what it was last asked to. */
  async read(id) {
    await this.page.evaluate(() => new Promise((done) => globalThis.requestAnimationFrame(done)));
    return this.page.locator(`#${id}`).textContent();
  }

  async number(id) {
    return Number(await this.read(id));
  }

  async seconds() {
    const [minutes, seconds] = (await this.read("time")).split(":");
    return 60 * minutes + Number(seconds);
  }

  until(id, hasText) {
    return this.page.locator(`#${id}`, { hasText }).waitFor();
  }

  press(name) {
    return this.page.getByRole("button", { name }).click();
  }

  /** In metres, on a board of 30 by 18. */
  async point(x, z) {
    const box = await this.page.locator("#board").boundingBox();
    await this.page.mouse.move(box.x + ((x + 15) / 30) * box.width, box.y + ((z + 9) / 18) * box.height);
  }

  /** Clicks on one square, or drags over several. */
  async drag(squares, button = "left") {
    await this.point(...squares[0]);
    await this.page.mouse.down({ button });
    for (const square of squares) await this.point(...square);
    await this.page.mouse.up({ button });
  }

  async build(tool, ...squares) {
    await this.press(new RegExp(`^${tool}`, "i"));
    await this.drag(squares);
  }

  /** Puts this text in the editor, and gives what the page says of it. */
  async write(text) {
    const { keyboard } = this.page;
    await this.page.locator("#notice").evaluate((notice) => notice.replaceChildren());
    await this.page.getByRole("textbox").press("Control+a");
    await keyboard.insertText(text);
    await keyboard.press("Control+Home");
    await this.until("notice", /./);
    return this.read("notice");
  }
}

/** The ends of a row across the board at `x`, which leaves one square free at z = `gap`: 8 or -8. */
export const row = (x, gap) => [-gap, 0.75 * gap].map((z) => [x, z]);
