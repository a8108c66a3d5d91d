import assert from "node:assert/strict";
import { test } from "node:test";
import { xxhash3 } from "hash-wasm";
import { diffMismatch, diffReplays, diffSyncTest, diffWorlds, fileKind } from "throng-sim";
import { Recorder, Replay, Rules, scenarios, Watcher, World } from "throng-sim";
import { equals, has, throws, yard } from "./support.js";

// 90 ticks, with a blow on the 40th.
function record(amount) {
  const world = yard();
  const recorder = new Recorder(world, { keyframeTicks: 30 });
  world.submit({ verb: "damage", unit: "zed", amount, tick: 40 });
  world.step(90);
  return { bytes: recorder.finish(), world };
}

// Makes the checksums of an edited file good again, as docs/file-format.md has them.
async function seal(file) {
  for (let at = 28, end; at < file.length; at = end + 8) {
    const seed = [file.readUInt32LE(at - 8), file.readUInt32LE(at - 4)];
    const hash = async (stop) => BigInt(`0x${await xxhash3(file.subarray(at, stop), ...seed)}`);
    end = at + 12 + file.readUInt32LE(at + 4);
    file.writeUInt32LE(Number(BigInt.asUintN(32, await hash(at + 8))), at + 8);
    file.writeBigUInt64LE(await hash(end), end);
  }
  return file;
}

test("saves and copies go on as their source does", () => {
  const world = new World(scenarios.json("everything"));
  world.step(20);
  world.submit({ verb: "weather", weather: "thunder", tick: 30 });
  const twins = [yard(), yard(), World.fromSave(world.save().buffer), World.fromWorld(world)];
  twins[0].load(Buffer.concat([Buffer.from("offset"), world.save()]).subarray(6));
  twins[1].copyFrom(world);
  world.step(20);
  for (const twin of twins) {
    twin.step(20);
    equals([twin.hash(), twin.info().weather], [world.hash(), "thunder"]);
  }
});

test("a world that is restored to other rules uses their names", () => {
  const other = new World({
    tables: { minions: { archer: { extends: "ranged" } } },
    units: [{ kind: "monster" }, { kind: "minion", type: "archer", team: "red" }],
  });
  for (const restore of [(world) => world.load(other.save()), (world) => world.copyFrom(other)]) {
    const world = yard();
    equals(world.unit(3).type, "zombie");
    restore(world);
    equals([world.unit(1).type, world.unit(2).type], ["zombie", "archer"]);
  }
});

test("a replay steps, seeks, and can be played on from", () => {
  const { bytes, world } = record(1000);
  equals([bytes, world.save(), Buffer.from("{}")].map(fileKind), ["recording", "saved_world", "other"]);
  const replay = new Replay(bytes);
  has(replay.info(), { tick: 0, lastTick: 90, commandCount: 1, cutShort: false, kind: "recording" });
  equals(replay.step(1000), { ticks: 90, finished: true });
  equals(replay.world.hash(), world.hash());
  replay.seek(39);
  const branch = World.fromWorld(replay.world);
  replay.step();
  branch.step();
  has(replay.world.pollEvents().events[0], { type: "damage", tick: 40, amount: 1000 });
  equals([replay.world.unit(3).hp, branch.unit(3).hp], [19_000, 20_000]);
});

test("a recording that is read as it goes holds only confirmed ticks", () => {
  const world = yard();
  const recorder = new Recorder(world, { hostConfirms: true, blockTicks: 100 });
  world.step(10);
  const snapshot = World.fromWorld(world);
  world.submit({ verb: "remove", unit: "zed" });
  world.step(5);
  recorder.confirm(10);
  recorder.flush();
  equals(recorder.info(), { firstTick: 0, confirmedTick: 10, lastTick: 15, finished: false });
  const head = recorder.read();
  has(new Replay(head).info(), { lastTick: 10, cutShort: true });

  world.copyFrom(snapshot);
  world.step(10);
  recorder.confirm(20);
  const replay = new Replay(Buffer.concat([head, recorder.finish()]));
  replay.step(20);
  equals([replay.world.hash(), replay.world.unitName(3)], [world.hash(), "zed"]);
});

test("a diff gives the tick, the field and the cause", () => {
  const [a, b] = [1000, 2000].map(record);
  const diff = diffReplays(new Replay(a.bytes), new Replay(b.bytes));
  has(diff, { differs: true, tick: 40, fieldCount: 1 });
  has(diff.causes, { command: true, seed: false });
  has(diff.fields[0], { unit: 3, field: "hp", a: "19", bNumber: 18 });
  assert.match(diff.text, /zed/);
  equals([diffWorlds(a.world, b.world).fields, diffWorlds(a.world, a.world).differs], [diff.fields, false]);
});

test("an edited recording is a mismatch, which a diff explains", async () => {
  // The command's field 13, its amount, from 3000 to 4000.
  const file = Buffer.from(record(3000).bytes);
  file.write("0dc03e", file.indexOf("0df02e", "hex"), "hex");
  throws("file", "", () => new Replay(file));
  const replay = new Replay(await seal(file));
  throws("mismatch", "tick 40", () => replay.step(90));
  equals(replay.info().firstBadTick, 40);
  has(diffMismatch(replay).fields[0], { field: "hp", a: "17", b: "16" });
});

test("the sync test passes, and so has no diff", () => {
  const world = yard();
  world.setSyncTest(true);
  equals(world.step(3).ticks, 3);
  throws("state", "", () => diffSyncTest(world));
});

test("a watcher finds a unit that is held from its order", () => {
  const world = new World(new Rules({ behaviour: 2, units: [{ kind: "hero" }] }));
  const watcher = new Watcher();
  world.submit({ verb: "move", unit: 1, to: [9, 0, 0], engage: true });
  for (let tick = 0; tick < 160; tick++) {
    world.submit({ verb: "place", unit: 1, to: [0, 0, 0] });
    world.step();
    watcher.observe(world);
  }
  has(watcher.findings()[0], { lapse: "stuck", unit: 1 });
  equals([watcher.info().findingCount, JSON.parse(watcher.json())[0].lapse], [1, "stuck"]);
  assert.match(watcher.text(), /hero 1 is stuck/);
  has(world.unitOrders(1)[0], { verb: "move", engage: true });
  has(world.unitIntent(1), { waitsFor: "nothing", hasDestination: true, retreats: false });
});
