// Redraws docs/images/viewer.png. Another moment may be chosen: AT="t=300&unit=23" ./dev test viewer picture.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { addressOf, drawn, launch, root, view } from "./browser.js";

const path = view("everything", "--set", "map=walled_lanes");
const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
await page.goto(`${addressOf(path)}#${process.env.AT ?? "t=705&unit=22"}`);
await drawn(page);
const small = execFileSync("pngquant", ["--speed", "1", "--strip", "-"], { input: await page.screenshot() });
writeFileSync(join(root, "docs/images/viewer.png"), small);
await browser.close();
