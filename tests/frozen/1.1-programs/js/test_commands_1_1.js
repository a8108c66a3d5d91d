import { test } from "node:test";
import { diffWorlds, World } from "throng-sim";
import { equals, GAME, has, land, nextEvent, throws } from "./support_1_1.js";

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
  compare(ON_A_LEVEL, land());
  compare(IN_A_GAME, GAME);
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
