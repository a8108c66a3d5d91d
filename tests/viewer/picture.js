// Redraws the pictures in docs/images. The match is at the busiest moment of its middle.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { addressOf, drawn, launch, linesOf, root, view } from "./browser.js";

const match = ["everything", "--set", "map=walled_lanes"];
const HERO = 22;

/** Shots and minions count. Every hero should be alive, and the selected one in a fight. */
function interestOf({ time, units, projectiles }) {
  const count = (state) => units.filter((unit) => unit.state === state).length;
  const fights = units.find((unit) => unit.id === HERO).state === "attack";
  const bustle = projectiles.length * 6 + count("attack") + units.length;
  return time > 240 && fights ? bustle - count("dead") * 6 : -Infinity;
}

const states = linesOf(...match, "--seconds", 600, "--every", 0.7, "--trace", "-");
const { time } = states.reduce((best, state) => (interestOf(state) > interestOf(best) ? state : best));
const death = linesOf("arena", "--seconds", 300, "--events", "-").filter(
  ({ event, kind }) => event === "death" && kind === "hero",
)[1];
const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
for (const [name, address] of [
  ["viewer", `${addressOf(view(...match))}#t=${time}&unit=${HERO}`],
  ["recap", `${addressOf(view("arena"))}#tick=${death.tick}&unit=${death.unit}&zoom=4`],
  ["keep", `${addressOf(view("keep"))}#t=15.5`],
]) {
  await page.goto(address);
  await drawn(page);
  const small = execFileSync("pngquant", ["--speed", "1", "--strip", "-"], {
    input: await page.screenshot(),
  });
  writeFileSync(join(root, `docs/images/${name}.png`), small);
}
await browser.close();
