import { test } from "node:test";
import { diffWorlds, raw, World } from "throng-sim";
import { equals, GAME, has, land, nextEvent, point, throws, yard, YARD } from "./support.js";

const COMMANDS = [
  { verb: "spawn", kind: "wolf", type: "pacifist", name: "wild", position: [5, 0, 5], inbred: true },
  { verb: "spawn", kind: "boid", name: "b", count: 3, spread: [2, 2, 2], position: [0, 9, 0], velocity: [1, 0, 0] },
  { verb: "spawn", kind: "boid", leader: "ann", hp: 4500, stats: { hp: 8 } },
  { verb: "spawn", kind: "hero", team: "red", control: "bot", lane: "top" },
  { verb: "tame", unit: "wild", owner: "ann" },
  { verb: "breed", unit: "rex", partner: "wild", name: "pup" },
  { verb: "feed", unit: "pup", item: "minecraft:beef" },
  { verb: "sit", unit: "rex" },
  { verb: "guard", unit: "rex", to: [0, 0, 0] },
  { verb: "follow", unit: "rex" },
  { verb: "move", unit: "ann", to: [1, 0, 9] },
  { verb: "stop", unit: "ann" },
  { verb: "attack", unit: "ann", target: "zed" },
  { verb: "place", unit: "ann", to: [1, 2, 3], heading: [0, 0, 1], velocity: [0, 0, 2] },
  { verb: "damage", unit: "ann", amount: 9500, source: "zed", damageType: "true" },
  { verb: "heal", unit: "ann", amount: 1250 },
  { verb: "add_gold", unit: "ann", amount: 7 },
  { verb: "add_xp", unit: "ann", amount: 300 },
  { verb: "add_effect", unit: "zed", effect: "slow", duration: 60, source: "ann" },
  { verb: "remove_effect", unit: "zed", effect: "slow" },
  { verb: "knockback", unit: "zed", by: [2, 0, 0] },
  { verb: "set_stats", unit: "zed", stats: { armour: 5, homing: false } },
  { verb: "set_leader", unit: "b", leader: "zed" },
  { verb: "weather", weather: "thunder" },
  { verb: "add_obstacle", name: "oak", cylinder: { position: [9, 0, 0], radius: 1, height: 4 } },
  { verb: "remove_obstacle", name: "oak" },
  { verb: "remove", unit: "zed" },
];

const ON_A_LEVEL = [
  { verb: "set_blocks", min: [2, 0, 2], size: [3, 1, 1], fill: "water" },
  { verb: "set_blocks", min: [2, 0, 2], size: [3, 1, 1], runs: [2, "air", 1, "slab"] },
  { verb: "unload_blocks", min: [0, 0, 0], size: [1, 2, 3] },
  { verb: "add_link", from: [0, 0, 0], to: [1, 1, 7], seconds: 2, bothWays: true, name: "vine" },
  { verb: "spawn", kind: "hero", position: [12, 1, 12] },
  { verb: "move", unit: 1, to: [9, 0, 9], engage: true, queue: true },
  { verb: "hold", unit: 1, queue: true },
  { verb: "set_team", unit: 1, team: "red" },
  { verb: "set_relation", team: "red", other: "blue", relation: "ally" },
  { verb: "remove_link", name: "vine" },
  {
    verb: "add_obstacle",
    prism: {
      points: [
        [1, 1],
        [5, 1],
        [1, 4],
      ],
      bottom: 1,
      top: 3,
    },
    stops: "walk",
    keepOpen: true,
  },
];

const IN_A_GAME = [
  { verb: "set_counter", counter: "mana", amount: 150_250, unit: "ann" },
  { verb: "add_counter", counter: "lives", amount: -2000, team: "green", mustPay: true },
  { verb: "cast", unit: "ann", ability: "bolt", target: "bob" },
  { verb: "cast", unit: 2, ability: "bolt", to: [0, 0, 0] },
  { verb: "signal", name: "hé", unit: "ann", target: "bob", to: [1, 2, 3], amount: -500 },
  { verb: "add_effect", unit: "ann", effect: "belt" },
  { verb: "sleep", unit: "ann" },
  { verb: "wake", unit: "ann" },
  { verb: "damage", unit: "bob", amount: 9_999_000 },
  { verb: "respawn", unit: "bob", to: [0, 0, 0] },
  { verb: "set_table", path: "tables.minions.melee", value: { hp: 0.5 } },
  { verb: "set_table", path: "tables.heroes.hero.abilities", value: ["nova"] },
  { verb: "end_match", winner: "green" },
];

// A scenario has health and counters in points, and time in seconds.
function asInScenario({ verb, damageType, bothWays, keepOpen, mustPay, duration, hp, amount, ...rest }) {
  const isWhole = verb === "add_gold" || verb === "add_xp";
  const units = { amount: isWhole ? amount : amount && amount / 1000, hp: hp && hp / 1000 };
  const renamed = { do: verb, damage_type: damageType, both_ways: bothWays, keep_open: keepOpen, must_pay: mustPay };
  return { ...renamed, seconds: duration && duration / 30, ...units, ...rest };
}

function compare(commands, rules) {
  const [typed, written] = [new World(rules), new World(rules)];
  for (const command of commands) {
    equals([typed.submit(command), written.submitJson(asInScenario(command))], [true, true]);
    written.step();
    equals(nextEvent(typed, "rejected"), undefined, command.verb);
    equals(diffWorlds(typed, written).fields, [], command.verb);
  }
}

test("every verb does what its JSON does", () => {
  compare(COMMANDS, { ...YARD, map: "three_lanes" });
  compare(ON_A_LEVEL, land());
  compare(IN_A_GAME, GAME);
  const next = new Set([...COMMANDS, ...ON_A_LEVEL, ...IN_A_GAME].map((command) => command.verb)).size + 1;
  equals(new Uint8Array(raw().memory.buffer)[raw().throng_verb_get_name(next)], 0, "a verb is left out");
});

test("a table's value of null is not taken for a missing one", () => {
  const command = { verb: "set_table", path: "tables.minions.melee", value: null };
  throws("input", "but got null", () => new World(GAME).submit(command));
});

test("an arrival names the lane whose end it has reached", () => {
  const waypoints = [0, 3].map((x) => [x, 0, 0]);
  const map = { bases: {}, lanes: [{ name: "road", from: "blue", to: "red", waypoints }] };
  const world = new World({ behaviour: 2, map, units: [{ kind: "minion", team: "blue", lane: "road" }] });
  world.step(90);
  has(nextEvent(world, "arrive"), { unit: 1, detail: "road" });
  world.submit({ verb: "move", unit: 1, to: [3, 0, 3] });
  world.step(90);
  has(nextEvent(world, "arrive"), { unit: 1, detail: null });
});

test("events name their details", () => {
  const world = yard();
  world.submit({ verb: "damage", unit: 1, amount: 100_000, source: 3 });
  has(nextEvent(world, "damage"), { tick: 1, unit: 1, other: 3, amount: 80_000, detail: "physical", unitKind: "hero" });
  world.submit({ verb: "sit", unit: 99, tag: 12 });
  has(nextEvent(world, "rejected"), { tag: 12n, verb: "sit", detail: "no_such_unit", unitType: null });
  world.submit({ verb: "guard", unit: "rex", to: point(1, 0, 2) });
  has(nextEvent(world, "order"), { detail: "guard", vector: point(1, 0, 2) });
  world.submit({ verb: "feed", unit: "rex", item: "minecraft:beef" });
  equals(nextEvent(world, "feed").detail, "minecraft:beef");
});

test("an effect shows on its unit", () => {
  const world = yard();
  world.submit({ verb: "add_effect", unit: 3, effect: "stun", duration: 10, source: 1 });
  world.step();
  equals(world.unitEffects(3), [{ effect: "stun", until: 11, shield: 0, source: 1 }]);
  has(world.unit(3).flags, { noMove: true, noAttack: true, invulnerable: false });
});

test("commands wait for their ticks, go by issuer, and can be cancelled", () => {
  const world = yard();
  world.submit([
    { verb: "spawn", kind: "monster", name: "sécond", tick: 3, issuer: 2 },
    { verb: "spawn", kind: "monster", name: "🐺 first", tick: 3, issuer: 1 },
    { verb: "remove", unit: "ann", tick: 4, issuer: 1 },
  ]);
  equals(world.cancel(1, 4), 1);
  world.step(2);
  has(world.info(), { pendingCount: 2, unitCount: 3 });
  world.step(2);
  equals([world.unitName(1), world.unitName(4), world.unitName(5)], ["ann", "🐺 first", "sécond"]);
});
