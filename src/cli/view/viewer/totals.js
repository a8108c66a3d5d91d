// Each team's totals, and every counter, at any tick. ../totals.cpp writes those that are no unit's.
import { Channel, Reader } from "./keys.js";
import { bytesIn, scene } from "./scene.js";
import { Holding } from "./track.js";

/**
 * @import { Track } from "./track.js"
 * @typedef {(tick: number) => number} Quantity
 */

/**
 * In points. A key is twice the thousandths, plus 1 if the counter runs on from there.
 * @param {Channel | undefined} keys
 * @param {number} handle
 * @param {number} tick
 */
function counterAt(keys, handle, tick) {
  const key = keys?.latest(Math.floor(tick));
  if (!key) return 0;
  const amount = Math.floor(key.value / 2);
  if (key.value % 2 === 0) return amount / 1000;
  const { perSecond } = scene.counters[handle];
  const rate = scene.tickRate;
  const now = scene.firstTick + Math.floor(tick);
  const then = now - key.age;
  const part = (/** @type {number} */ at) => Math.trunc((perSecond * (at % rate)) / rate);
  return (
    (amount + perSecond * (Math.floor(now / rate) - Math.floor(then / rate)) + part(now) - part(then)) / 1000
  );
}

function readTotals() {
  const reader = new Reader(bytesIn("totals"));
  const teams = scene.words.teams.map(() => ({
    gold: new Channel(reader),
    towerHealth: new Channel(reader),
    alive: new Channel(reader),
  }));
  /** @type {Map<number, Map<number, Quantity>>} By handle and then by team, which is 0 for the world. */
  const counters = new Map();
  while (!reader.done) {
    const [handle, team, keys] = [reader.whole(), reader.whole(), new Channel(reader)];
    const held = counters.get(handle) ?? new Map();
    counters.set(
      handle,
      held.set(team, (/** @type {number} */ tick) => counterAt(keys, handle, tick)),
    );
  }
  return { teams, counters };
}

export const totals = readTotals();

/** Those that ever have a unit, without 0 for no team. */
export const teamsInUse = [...totals.teams.keys()].filter(
  (team) =>
    team > 0 && totals.teams[team].alive.ticks.length + totals.teams[team].towerHealth.ticks.length > 0,
);

/**
 * @param {Track} unit
 * @param {number} tick
 */
export function countersOf(unit, tick) {
  return scene.counters.flatMap((counter, handle) =>
    counter?.kinds.includes(unit.type.kind)
      ? { name: counter.name, amount: counterAt(unit.holdings(Holding.counter).get(handle), handle, tick) }
      : [],
  );
}
