// What has lately hurt and healed a unit, what killed it, and what it has cast and been told.
import { FIRST_ORDER } from "./journal.js";
import { STEPS_PER_METRE } from "./keys.js";
import { WOLF_ORDERS } from "./moments.js";
import { stepTo } from "./player.js";
import { scene } from "./scene.js";
import { unitCell } from "./sheet.js";
import { clockAt, coordinates, counted, figure, spaced, titleOf, unbroken } from "./wording.js";

/**
 * @import { Entry } from "./journal.js"
 * @import { Row } from "./sheet.js"
 * @import { Track } from "./track.js"
 */

export const RECENT_SECONDS = 10;
const MOST_SOURCES = 8;
const MOST_SIZES = 4; // of hit, that are spelt out for one source
const MOST_DEEDS = 6;

/** @param {Entry} entry */
export const eventOf = (entry) => scene.words.events[entry.sort];

/**
 * Its death, while it is dead or gone by that.
 * @param {Track} unit
 * @param {number} tick
 */
export function deathOf(unit, tick) {
  const [last] = unit.journal.latest(tick, 1, (entry) => ["death", "respawn"].includes(eventOf(entry)));
  return last && eventOf(last) === "death" ? last : undefined;
}

/**
 * The entries of one type in the last seconds, or in those before its death.
 * @param {Track} unit
 * @param {number} tick
 * @param {"damage" | "heal"} event
 */
export function recentOf(unit, tick, event) {
  const end = deathOf(unit, tick)?.tick ?? Math.floor(tick);
  const entries = unit.journal.between(end - RECENT_SECONDS * scene.tickRate, end);
  const thisLife = entries.slice(entries.findLastIndex((entry) => eventOf(entry) === "respawn") + 1);
  return thisLife.filter((entry) => eventOf(entry) === event);
}

/**
 * In points.
 * @param {Entry[]} entries
 */
export const sumOf = (entries) => entries.reduce((sum, entry) => sum + entry.amount, 0) / 1000;

/**
 * The groups, the one with the greatest sum first.
 * @param {Entry[]} entries
 * @param {(entry: Entry) => unknown} keyOf
 */
function groupsOf(entries, keyOf) {
  /** @type {Map<unknown, Entry[]>} */
  const groups = new Map();
  for (const entry of entries) {
    if (!groups.has(keyOf(entry))) groups.set(keyOf(entry), []);
    groups.get(keyOf(entry))?.push(entry);
  }
  return [...groups.values()].sort((a, b) => sumOf(b) - sumOf(a));
}

/**
 * "2 × 640 + 160 magic"
 * @param {Entry[]} entries
 */
function amountsText(entries) {
  const groups = groupsOf(entries, ({ amount, detail }) => `${amount} ${detail}`);
  if (groups.length > MOST_SIZES) return `${figure(sumOf(entries))} in ${entries.length} parts`;
  const parts = groups.map(({ length, 0: { amount, detail } }) =>
    [length > 1 && `${length} ×`, figure(amount / 1000), detail > 0 && scene.words.damageTypes[detail]]
      .filter(Boolean)
      .join(" "),
  );
  return parts.map(unbroken).join(" + ");
}

/**
 * A row for each source.
 * @param {Entry[]} entries
 * @returns {Row[]}
 */
export function sourceRows(entries) {
  const groups = groupsOf(entries, (entry) => entry.other);
  const others = groups.length > MOST_SOURCES ? groups.splice(MOST_SOURCES - 1) : [];
  return [
    ...groups.map(
      (group) => /** @type {Row} */ ([unitCell(group[0].other) || "no unit", amountsText(group)]),
    ),
    [counted(others.length, "other"), others.length > 0 ? amountsText(others.flat()) : ""],
  ];
}

/** @param {Entry} entry of an order */
export function orderPhrase({ sort, other, amount, detail }) {
  const verb = scene.words.verbs[sort - FIRST_ORDER];
  if (verb === "move") return `move to ${coordinates(amount / STEPS_PER_METRE, detail / STEPS_PER_METRE)}`;
  return verb === "attack" ? `attack ${titleOf(other)}` : verb;
}

/** @param {Entry} entry */
function deedText(entry) {
  const { sort, other, amount, detail } = entry;
  if (sort >= FIRST_ORDER)
    return sort === FIRST_ORDER ? "has no order left" : `is told to ${orderPhrase(entry)}`;
  const by = (/** @type {string} */ word) => (other ? ` ${word} ${titleOf(other)}` : "");
  switch (eventOf(entry)) {
    case "cast":
      return `casts ${scene.words.abilities[detail]}${by("at")}`;
    case "order":
      return `is told to ${WOLF_ORDERS[detail]}`;
    case "rejected":
      return `${scene.words.verbs[amount]} is refused: ${spaced(scene.words.refusals[detail])}`;
    case "flee":
      return `flees${by("from")}`;
    case "knockback":
      return `is knocked back${by("by")}`;
    case "death":
      return other ? `is killed${by("by")}` : "dies";
    default:
      return `${eventOf(entry)}s`;
  }
}

/**
 * Its last casts, orders and the like, each with a button that goes to its tick.
 * @param {Track} unit
 * @param {number} tick
 * @returns {Row[]}
 */
export function deedRows(unit, tick) {
  return unit.journal
    .latest(tick, MOST_DEEDS, (entry) => !["damage", "heal"].includes(eventOf(entry)))
    .map((entry) => [{ text: clockAt(entry.tick), act: () => stepTo(entry.tick) }, deedText(entry)]);
}
