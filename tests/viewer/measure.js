// Prints each page's size, and the time from asking for it to its first picture: the median of five.
// The CPU time is that of the tab's process, which a busy machine disturbs less.
import { statSync } from "node:fs";
import { addressOf, drawn, launch, save, view } from "./browser.js";

const crowd = {
  kind: "boid",
  type: "murmuration",
  count: 20000,
  position: [0, 40, 0],
  spread: [200, 40, 200],
};
const halfHour = ["--seconds", 1800, "--set", "tables.towers.crystal.hp=1e6"];
const pages = {
  bot_match: view("bot_match", ...halfHour),
  everything: view("everything", ...halfHour),
  arena: view("arena", ...halfHour),
  "20,000 boids": view(save({ units: [crowd] }), "--seconds", 30),
};

const median = (five) => five.sort((a, b) => a - b)[2].toFixed(2);
const browser = await launch();
for (const [name, path] of Object.entries(pages)) {
  const times = [];
  const cpuTimes = [];
  let length;
  for (let round = 0; round < 5; round++) {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    const tools = await page.context().newCDPSession(page);
    await tools.send("Performance.enable");
    await page.goto(addressOf(path));
    await drawn(page);
    times.push(await page.evaluate(() => performance.now() / 1000));
    const { metrics } = await tools.send("Performance.getMetrics");
    cpuTimes.push(metrics.find((metric) => metric.name === "ProcessTime").value);
    length = (await page.textContent("#end")).slice(2);
    await page.close();
  }
  const size = (statSync(path).size / 1e6).toFixed(1);
  console.log(`${name} (${length}): ${size} MB, ${median(times)} s, ${median(cpuTimes)} s of CPU`);
}
await browser.close();
