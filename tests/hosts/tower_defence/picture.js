// `node picture.js FILE`: plays into the fifth wave, with gold enough to build at the start, and takes a picture.
import { developmentServer, launch, Player, row, scenario } from "./player.js";

const [browser, server] = await Promise.all([launch(), developmentServer()]);
const player = await Player.open(browser, server);
const richer = scenario.replace('"amount": 120', '"amount": 330');
await player.write(richer);
await player.press("New game");
await player.write(richer.replace('"attack_speed": 1,', '"attack_speed": "fast",'));

for (const squares of [row(-8, 8), row(-4, -8), row(0, 8), row(4, -8)]) await player.build("wall", ...squares);
const guns = [
  ["arrow", [-4, 2]],
  ["arrow", [4, 0]],
  ["frost", [0, -2]],
  ["cannon", [-4, -4]],
  ["storm", [0, 2]],
];
for (const gun of guns) await player.build(...gun);

const board = player.page.locator("#board");
for (const key of "fff ") await board.press(key);
await player.until("time", /1:5\d|2:/);
await board.press("f");
await player.until("time", /2:0[3-9]|2:[1-5]/);
await board.press(" ");
await board.press("2");
await board.evaluate((canvas) => canvas.blur());
await player.point(8, -6);
await player.read("hint");
await player.page.screenshot({ path: process.argv[2] });
await Promise.all([browser.close(), server.close()]);
