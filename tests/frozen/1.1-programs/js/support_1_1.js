import { readFileSync } from "node:fs";
import { env } from "node:process";
import { Rules } from "throng-sim";

export * from "./support.js";

// Solid up to y = 1, with a pane of glass across x = 8 from z = 0 to 4.
export const land = () =>
  new Rules({ behaviour: 2 }).withBlocks([
    { min: [0, 0, 0], size: [16, 8, 16], runs: [256, "solid", 7 * 256, "air"] },
    { min: [8, 1, 0], size: [1, 4, 4], fill: "glass" },
  ]);

// Ann and bob are ids 1 and 2, and have mana and two abilities.
export const GAME = readFileSync(`${env.THRONG_ROOT}/tests/frozen/1.1-programs/game.json`);
