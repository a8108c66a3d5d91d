// Runs the program in a folder of its own, and opens its pages from disk.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium, firefox } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const folder = mkdtempSync(join(tmpdir(), "throng-viewer-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

export const program = join(root, "build/throng");
const running = { cwd: folder, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28 };

/** Gives standard output, or throws if it fails. */
export const throng = (...words) => execFileSync(program, words.map(String), running);

/** Gives `status`, `stdout` and `stderr`. */
export const attempt = (...words) => spawnSync(program, words.map(String), running);

let fileCount = 0;

export function save(scenario) {
  const name = `scenario-${++fileCount}.json`;
  writeFileSync(join(folder, name), JSON.stringify(scenario));
  return name;
}

/** Gives the page's path. */
export function view(input, ...options) {
  const path = join(folder, `page-${++fileCount}.html`);
  throng("view", input, "-o", path, ...options);
  return path;
}

export const inFirefox = process.env.VIEWER_BROWSER === "firefox";

export function launch() {
  // Playwright drives an ordinary Firefox by WebDriver BiDi. Its 1.66 needs a command that ESR 153 lacks.
  if (inFirefox) {
    const firefoxUserPrefs = { "network.dns.disabled": true, "network.proxy.type": 0 };
    return firefox.launch({ channel: "moz-firefox", executablePath: process.env.FIREFOX, firefoxUserPrefs });
  }
  return chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
    ],
  });
}

/** The same page for each test that asks. */
export function once(makePage) {
  let path;
  return () => (path ??= makePage());
}

/** One object for each line that `throng run` writes, as for `--events -`. */
export const linesOf = (...words) =>
  throng("run", ...words)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

export const addressOf = (path) => pathToFileURL(path).href;

/** Waits until the page has drawn whatever it was just asked to. */
export const drawn = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
