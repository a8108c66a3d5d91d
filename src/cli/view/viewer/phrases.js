// A type's `targets` and `goals`, as the tables have them, in plain words.
import { figure, spaced } from "./wording.js";

/**
 * @typedef {string | string[]} Words
 * @typedef {{kind?: Words, type?: Words, family?: Words, relation?: Words, hurt?: Words, hurt_by?: Words,
 *   at_peace?: boolean, flies?: boolean, summon?: boolean}} Filter
 * @typedef {{health_below_percent?: number, health_above_percent?: number, weather?: string, summon?: boolean,
 *   guarding?: boolean, counter?: string, above?: number, below?: number}} Condition
 * @typedef {{who: Filter | Filter[], within?: number, pick?: string, when?: Condition}} TargetRule
 * @typedef {{do: string, from?: Filter | Filter[], to?: Filter | Filter[], ability?: string, within?: number,
 *   keep?: number, radius?: number, heal?: boolean, when?: Condition}} Goal
 */

const eitherOf = new Intl.ListFormat("en-GB", { type: "disjunction" });
/** @type {Record<string, string>} */
const PARTIES = {
  self: "it",
  owner: "its owner",
  pack: "its pack",
  ally: "an ally",
  allied_hero: "an allied hero",
};
/** @type {Record<string, string>} */
const GOAL_PHRASES = {
  go_home: "go home",
  walk_lane: "walk its lane",
  follow_owner: "follow its owner",
  guard: "guard its post",
  flock: "keep with its flock",
  panic: "flee in panic",
  turn_back: "turn back from too long a chase",
  pace: "pace in the storm",
};

/** @param {unknown[]} parts of which the empty ones are left out */
const joined = (parts, between = " ") => parts.filter(Boolean).join(between);

/** @param {Words | undefined} words */
const anyOf = (words, spell = (/** @type {string} */ word) => word) =>
  eitherOf.format([words ?? []].flat().map(spell));

/**
 * @param {boolean | undefined} flag
 * @param {string} yes
 * @param {string} no
 */
const byFlag = (flag, yes, no) => (flag === undefined ? "" : flag ? yes : no);

/** @param {Filter} filter */
function filterPhrase(filter) {
  const party = (/** @type {string} */ word) => PARTIES[word];
  const clauses = [
    byFlag(filter.flies, "flies", "does not fly"),
    byFlag(filter.summon, "has an owner", "has no owner"),
    byFlag(filter.at_peace, "is at peace with it", "is not at peace with it"),
    filter.hurt && `has lately hurt ${anyOf(filter.hurt, party)}`,
    filter.hurt_by && `was lately hurt by ${anyOf(filter.hurt_by, party)}`,
  ];
  const relation = anyOf(filter.relation, (word) => (word === "ally" ? "allied" : word));
  const noun = joined([anyOf(filter.family), anyOf(filter.type ?? filter.kind)]) || "unit";
  return joined([joined([relation, noun]), joined(clauses, " and ")], " that ");
}

/** @param {Filter | Filter[]} filters */
const filtersPhrase = (filters) => [filters].flat().map(filterPhrase).join(", or ");

/** @param {Condition} [when] */
function conditionPhrase(when = {}) {
  const bound = (/** @type {string} */ side, /** @type {number | undefined} */ amount, unit = "") =>
    amount !== undefined && `${side} ${figure(amount)}${unit}`;
  const health = joined(
    [bound("above", when.health_above_percent, "%"), bound("below", when.health_below_percent, "%")],
    " and ",
  );
  const count = joined([bound("above", when.above), bound("below", when.below)], " and ") || "above 0";
  const clauses = [
    health && `its health is ${health}`,
    when.weather && `the weather is ${when.weather}`,
    byFlag(when.summon, "it has an owner", "it has no owner"),
    byFlag(when.guarding, "it guards", "it does not guard"),
    when.counter && `${when.counter} is ${count}`,
  ];
  return clauses.some(Boolean) ? `while ${joined(clauses, " and ")}` : "";
}

/**
 * @param {string} words
 * @param {number | undefined} metres
 */
const distancePhrase = (words, metres) => metres !== undefined && `${words} ${figure(metres)} m`;

/**
 * "the weakest livestock, within 18 m"
 * @param {TargetRule} rule
 */
export function rulePhrase({ who, within, pick = "nearest", when }) {
  const choice = `the ${pick === "first" ? "foremost" : pick} ${filtersPhrase(who)}`;
  return joined([choice, distancePhrase("within", within), conditionPhrase(when)], ", ");
}

/**
 * "flee from any wolf, within 6 m"
 * @param {Goal} goal
 */
export function goalPhrase(goal) {
  const deed = joined([
    GOAL_PHRASES[goal.do] ?? spaced(goal.do),
    goal.ability,
    goal.from && `from any ${filtersPhrase(goal.from)}`,
    goal.to && `any ${filtersPhrase(goal.to)}`,
    goal.heal && "and heal",
  ]);
  return joined(
    [
      deed,
      distancePhrase("within", goal.within ?? goal.radius),
      distancePhrase("keeping", goal.keep),
      conditionPhrase(goal.when),
    ],
    ", ",
  );
}
