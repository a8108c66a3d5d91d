// Redraws docs/images/match.png. The time may be chosen: SECOND=745 ./dev test viewer picture.
import { join } from "node:path";
import { addressOf, drawn, launch, root, view } from "./browser.js";

const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
await page.goto(`${addressOf(view("everything"))}#t=${process.env.SECOND ?? 705}&unit=22`);
await drawn(page);
await page.screenshot({ path: join(root, "docs/images/match.png") });
await browser.close();
