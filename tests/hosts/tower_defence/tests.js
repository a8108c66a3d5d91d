import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { developmentServer, launch, Player, row, scenario, serverOfBuild } from "./player.js";

const [browser, server] = await Promise.all([launch(), developmentServer()]);
after(() => Promise.all([browser.close(), server.close()]));

const equals = assert.deepStrictEqual;
const throng = (...words) => execFileSync(process.env.THRONG_PROGRAM, words, { encoding: "utf8" });

function edited(from, to, text = scenario) {
  assert.ok(text.includes(from), from);
  return text.replace(from, to);
}
const dearerWalls = edited('"wall": {"cost": {"gold": 2}', '"wall": {"cost": {"gold": 7}');
const lineOf = (part) => scenario.split("\n").findIndex((line) => line.includes(part)) + 1;

async function playing(play, from = server) {
  const player = await Player.open(browser, from);
  await play(player);
  equals(player.faults, []);
  await player.page.close();
}

test("a maze is built, is never closed, and is sold", () =>
  playing(async (player) => {
    equals([await player.number("gold"), await player.number("lives")], [120, 20]);
    await player.build("wall", ...row(-6, 8));
    equals(await player.number("gold"), 120 - 8 * 2);

    const refusals = [
      ["wall", [-6, 8], /close the maze/],
      ["wall", [-6, 0], /taken/],
      ["arrow", [14, 0], /taken/],
    ];
    for (const [tool, square, reason] of refusals) {
      await player.build(tool, square);
      assert.match(await player.read("hint"), reason);
    }
    equals(await player.number("gold"), 104);

    // The wall under a gun is sold, unless the gun cannot be paid for.
    await player.build("arrow", [-6, 0]);
    equals(await player.number("gold"), 104 + 2 - 30);
    await player.build("storm", [-6, 2]);
    assert.match(await player.read("hint"), /not enough gold/);
    equals(await player.number("gold"), 76);

    await player.drag([[-6, 0]], "right");
    equals(await player.number("gold"), 76 + 20);
    await player.build("wall", [-6, 8]);
    equals(await player.number("gold"), 96 - 2);
  }));

test("a mistake shows under its line, and changes nothing", () =>
  playing(async (player) => {
    const { page } = player;
    const mistakes = [
      ['"attack_range": 5,', '"attack_range": -5,', /^tables\.towers\.arrow\.attack_range .*but got -5/],
      ['"no_overkill": true', '"<b>overkill</b>": true', /unknown tower key "<b>overkill<\/b>"/],
      ['"armour": 0,', '"armour" 0,', /expected ':'/],
    ];
    for (const [right, wrong, message] of mistakes) {
      assert.match(await player.write(edited(right, wrong, dearerWalls)), new RegExp(`^Line ${lineOf(right)} `));
      assert.ok((await page.locator(".mistaken").textContent()).includes(wrong));
      assert.match(await page.locator(".mistaken + .mistake").textContent(), message);
    }
    await player.build("wall", [0, 4]);
    equals(await player.number("gold"), 120 - 2);

    assert.match(await player.write(dearerWalls), /follows/);
    equals(await page.locator(".mistake").count(), 0);
    await player.build("wall", [0, 6]);
    equals(await player.number("gold"), 118 - 7);
  }));

test("what a running game cannot take waits for a new one", () =>
  playing(async (player) => {
    const richer = edited('"amount": 120', '"amount": 500');
    assert.match(await player.write(richer), /waits for a new game/);
    const withImp = edited('"runner": {"extends"', '"imp": {"extends": "grunt"}, "runner": {"extends"', richer);
    assert.match(await player.write(withImp), /waits for a new game: .*"imp"/);
    equals(await player.number("gold"), 120);
    await player.press("New game");
    equals(await player.number("gold"), 500);

    await player.write(edited('"name": "road"', '"name": "path"'));
    await player.press("New game");
    assert.match(await player.read("notice"), /"road".*goes on as it was/);
    equals(await player.number("gold"), 500);
  }));

test("a lost match is rewound, tuned and won, and its recording verifies", () =>
  playing(async (player) => {
    // One wave: the ogre, who takes every life, and is too tough for one tower.
    const brief = edited('{"grunt": 8}', '{"ogre": 1}');
    await player.write(brief);
    await player.build("arrow", [8, 2]);
    for (let doubling = 0; doubling < 3; doubling++) await player.press(/^Speed/);
    await player.press("Play");
    await player.until("verdict", /got through/);
    equals(await player.number("lives"), 0);

    const lostAt = await player.seconds();
    await player.write(edited('"damage": 20,', '"damage": 20000,', brief));
    await player.press(/^Rewind/);
    equals([await player.number("lives"), await player.read("play")], [20, "Play"]);
    assert.ok([4, 5].includes(lostAt - (await player.seconds())));
    // This goes back to before the change, which must hold all the same.
    await player.press(/^Rewind/);
    await player.press("Play");
    await player.page.locator("#ending").waitFor();
    equals(await player.read("verdict"), "The maze held");

    const [download] = await Promise.all([player.page.waitForEvent("download"), player.press("Save the recording")]);
    await download.saveAs("defence.replay");
    assert.ok(throng("replay", "defence.replay", "--json").includes(`"${await player.read("hash")}"`));
    const { winner, cut_short } = JSON.parse(throng("info", "defence.replay", "--json"));
    equals([winner, cut_short], ["blue", false]);
    assert.ok(await player.page.locator("#rewind").isDisabled());
  }));

test("the built game loses a life to each creep, from any folder of a server", async (context) => {
  const built = await serverOfBuild();
  context.after(() => built.close());
  await playing(async (player) => {
    await player.write(
      scenario.replace(/"minions": \{"[^\n]*/g, '"minions": {}},').replace('"minions": {}', '"minions": {"runner": 3}'),
    );
    for (const key of "fff ") await player.page.locator("#board").press(key);
    await player.until("time", /0:[2-5]\d|[1-9]:/);
    equals(await player.number("lives"), 20 - 3);
  }, built);
});
