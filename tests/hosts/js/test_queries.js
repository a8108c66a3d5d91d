import assert from "node:assert/strict";
import { test } from "node:test";
import { raw, scenarios, World } from "throng-sim";
import { equals, has, nextEvent, point, yard } from "./support.js";

test("a unit is a plain object, with names for handles", () => {
  const world = yard();
  const rex = world.unit(world.findUnit("rex"));
  has(rex, { id: 2, kind: "wolf", type: "normal", team: "blue", owner: 1, target: 0, lane: null, hp: 20_000 });
  has(rex.flags, { hasName: true, flies: false });
  equals(world.units("wolf"), [rex]);
  equals(world.unitsInRadius([4, 0, 0], 2), [rex]);
  equals(world.unitsInRadius(point(0, 0, 0), 200, "monster").length, 1);
  equals(world.unitName(3), "zed");
  has(world.unitStats(3), { hp: 20, damage: 3, attack_range: 1.5 });
  equals(world.hero(1), { gold: 0, xp: 0, respawn: 0, level: 1, control: "host" });
  has(world.info(), { tick: 0, tickRate: 30, unitCount: 3, nextId: 4, weather: "clear", winner: null });
});

test("records agree with the library's own JSON", () => {
  const world = new World(scenarios.json("everything"));
  world.step(60);
  const state = JSON.parse(world.json());
  const vector = (list) => point(...list.map(Math.fround));
  equals([world.hash(), world.units().length], [state.hash, state.units.length]);
  world.units().forEach((unit, index) => {
    const json = state.units[index];
    has(unit, { id: json.id, kind: json.kind, type: json.type, team: json.team, state: json.state });
    has(unit, { maxHp: Math.round(json.max_hp * 1000), leader: json.leader ?? 0, position: vector(json.position) });
  });
});

test("a wolf's stored data goes in and out", () => {
  const world = yard();
  const wolfData = '{"betterdogs:wolf_data":{personality:2,favorite_treat:"mod:crêpe",gift_merits:3}}';
  world.submit({ verb: "spawn", kind: "wolf", wolfData });
  world.step();
  has(world.wolf(4), { personality: 2, treat: "mod:crêpe", merits: 3, inbred: false, order: "follow" });
  assert.match(world.wolfData(4), /mod:crêpe/);
});

test("long lists come whole, and results outlast the memory's growth", () => {
  const small = yard();
  const [saved, transforms, before] = [small.save(), small.transforms(), raw().memory.buffer.byteLength];
  const count = 60_000;
  const world = new World({ units: [{ name: "b", kind: "boid", count, spread: [999, 0, 999] }] });
  const last = world.units().at(-1);
  assert.ok(raw().memory.buffer.byteLength > before);
  equals([saved, [...transforms.positions]], [small.save(), [0, 0, 0, 3, 0, 0, 100, 0, 0]]);
  equals([last.id, world.findUnits("b").length, world.findUnits("nobody").length], [count, count, 0]);

  const { ids, positions, headings, types } = world.transforms("boid", transforms);
  equals([ids[count - 1], positions[3 * count - 1], headings[3 * count - 3]], [count, last.position.z, last.heading.x]);
  equals(world.rules().nameOf("type", types[0]), last.type);
  has(small.transforms("hero", transforms), { count: 1 });
  assert.equal(transforms.ids, ids);
  equals(transforms.teams[0], 1);
  world.close();
});

test("a tower's shot is a projectile", () => {
  const hero = { kind: "hero", team: "blue", position: [7, 0, 0] };
  const world = new World({ units: [{ kind: "tower", team: "red" }, hero] });
  world.step(2);
  has(world.projectiles()[0], { id: 1n, source: 1, target: 2, speed: 15, team: "red" });
});

test("sight, free spots and paths go round a wall", () => {
  const world = yard();
  const [start, goal] = [point(0, 0, 0), point(-10, 0, 0)];
  world.submit({ verb: "add_obstacle", box: { min: [-6, 0, -4], max: [-5, 3, 4] } });
  world.submit({ verb: "move", unit: "ann", to: goal });
  world.step(2);
  equals([world.lineOfSight([0, 1, 0], [-10, 1, 0]), world.lineOfSight([0, 4, 0], [-10, 4, 0])], [false, true]);
  assert.ok(Math.abs(world.freeSpot([-5.1, 0, 0], 0.5).x + 4.5) < 0.1);
  const { corners, ending } = world.findPath(start, goal, 0.4);
  equals([corners.at(-1), ending], [goal, "goal"]);
  assert.ok(Math.abs(corners[0].z) > 4 && Math.abs(world.unitPath(1)[0].z) > 4);
});

test("seeds and tags keep all 64 bits", () => {
  const world = yard({ seed: 2n ** 64n - 1n });
  equals([world.info().seed, new World({ seed: 5 }, { seed: 0 }).info().seed], [2n ** 64n - 1n, 0n]);
  world.submit({ verb: "spawn", kind: "minion", team: "red", tag: 2n ** 53n + 1n });
  world.step();
  equals(world.unit(4).tag, 2n ** 53n + 1n);
});

test("events that do not fit are counted", () => {
  const crowd = (options) => {
    const world = new World({}, options);
    world.submit({ verb: "spawn", kind: "monster", count: 10 });
    world.step();
    return world;
  };
  const { events, dropped } = crowd({ eventLimit: 4 }).pollEvents();
  equals([events.length, dropped], [4, 6]);
  const world = crowd({ keepAllEvents: true });
  const lines = world.pollEventsJson().events.trimEnd().split("\n");
  equals([lines.length, JSON.parse(lines[9]).unit], [10, 10]);
  equals(world.pollEvents(), { events: [], dropped: 0 });
});

test("a match ends", () => {
  const world = new World({ map: "three_lanes", time_limit: 1 });
  equals(world.step(29), { ticks: 29, finished: false });
  equals(nextEvent(world, "match_end").detail, "draw");
  equals(world.step(5), { ticks: 0, finished: true });
  equals([world.info().winner, world.submit({ verb: "weather", weather: "thunder" })], ["draw", false]);
});

test("a profile changes no result", () => {
  const [plain, timed] = [false, true].map((profile) => new World(scenarios.json("wolves"), { profile }));
  plain.step(100);
  timed.step(100);
  equals(timed.hash(), plain.hash());
  assert.ok(timed.profile().decisions > 0);
  timed.resetProfile();
  equals(timed.profile().decisions, 0);
});

test("a scenario's own teams are names", () => {
  const world = new World({ behaviour: 2, map: "four_corners" });
  world.submit({ verb: "spawn", kind: "hero", team: "green", name: "ann" });
  world.submit({ verb: "set_relation", team: "green", other: "gold", relation: "ally" });
  has(nextEvent(world, "relation"), { unitTeam: "green", otherTeam: "gold", detail: "ally" });
  const ann = world.unit(world.findUnit("ann"));
  equals([ann.team, world.team("green").base], ["green", ann.position]);
  equals(world.rules().laneInfo("south"), { fromTeam: "blue", toTeam: "green" });
  equals(world.teamRelation("gold", "green"), "ally");
  equals(world.unitRelation(ann.id, world.findUnit("blue_crystal")), "enemy");
});
