// Why a unit is doing what it is: its order or goal, what chose its target, its way, and what it waits for.
import { orderPhrase } from "./hurts.js";
import { FIRST_ORDER } from "./journal.js";
import { STEPS_PER_METRE } from "./keys.js";
import { goalPhrase, rulePhrase } from "./phrases.js";
import { scene, stateOf } from "./scene.js";
import { unitCell } from "./sheet.js";
import { Field, Play, SHELTERED_FLAG } from "./track.js";
import { coordinates, counted, secondsText, unbroken } from "./wording.js";

/**
 * @import { Row } from "./sheet.js"
 * @import { Track } from "./track.js"
 */

/** In these, having no goal needs no word. */
const SELF_EVIDENT_STATES = ["dead", "destroyed", "asleep", "sit", "flee"];
/** @type {Record<string, string>} */
const WAIT_PHRASES = {
  respawn: "its respawn",
  waking: "its land to be loaded, or a wake command",
  effect: "a stun or a root to end",
  opening: "the walls round it to open",
  swing: "its next attack",
  way: "a way to open: it is as near as it can get",
  path: "its turn to search for a path",
  room: "room at its target",
  bodies: "those in its way to move",
  escape: "a way out: it is cornered",
  rest: "the end of its rest after a kill",
  pause: "the end of a pause",
  health: "its health to come back",
  minions: "its minions to go ahead",
  order: "an order",
  guide: "its owner or leader to move on",
  target: "someone to fight",
};

/**
 * The place that it makes for, if it is not making for a unit.
 * @param {Track} unit
 * @param {number} tick
 */
export function destinationOf(unit, tick) {
  if (!unit.get(Field.hasDestination, tick)) return undefined;
  const [x, z] = [Field.destinationX, Field.destinationZ].map(
    (field) => unit.get(field, tick) / STEPS_PER_METRE,
  );
  return { x, z };
}

/**
 * "flee from any wolf (goal 1 of 3)"
 * @template Item
 * @param {Record<number, Item[]> | undefined} byTeam
 * @param {number} team
 * @param {number} number from 1
 * @param {string} noun
 * @param {(item: Item) => string} phrase
 */
function listedPhrase(byTeam, team, number, noun, phrase) {
  const list = byTeam?.[team] ?? byTeam?.[0];
  const item = list?.[number - 1];
  return item && `${phrase(item)} ${unbroken(`(${noun} ${number} of ${list.length})`)}`;
}

/**
 * @param {Track} unit
 * @param {number} tick
 */
function goalText(unit, tick) {
  const get = (/** @type {number} */ field) => unit.get(field, tick);
  const number = get(Field.goalNumber);
  if (number > 0) {
    const name = goalPhrase({ do: scene.words.goals[get(Field.goal)] });
    const listed = listedPhrase(unit.type.mind?.goals, get(Field.team), number, "goal", goalPhrase);
    return listed ?? `${name} (goal ${number})`;
  }
  if (get(Field.command) || SELF_EVIDENT_STATES.includes(stateOf(unit, tick))) return "";
  if (get(Field.play) === Play.retreating) return "retreat to its base and heal (bot)";
  if (get(Field.play) === Play.playing)
    return get(Field.target) ? "fight (bot)" : unit.lane ? "push its lane (bot)" : "";
  return unit.type.mind?.goals[0]?.length ? "none applies" : "";
}

/**
 * @param {Track} unit
 * @param {number} tick
 */
function choiceText(unit, tick) {
  const get = (/** @type {number} */ field) => unit.get(field, tick);
  if (!get(Field.target)) return "";
  const number = get(Field.targetRule);
  const command = get(Field.command);
  if (scene.words.verbs[command] === "attack") return "its order";
  if (number > 0)
    return (
      listedPhrase(unit.type.mind?.targets, get(Field.team), number, "rule", rulePhrase) ?? `rule ${number}`
    );
  if (command) return "being near, while it carries out its order";
  if (get(Field.play)) return "the bot, which tries a hero, a last hit, a tower and then the rest";
  return scene.behaviour === 1 ? "the fixed rules of behaviour 1" : "";
}

/**
 * @param {Track} unit
 * @param {number} tick
 */
function orderText(unit, tick) {
  const verb = unit.get(Field.command, tick);
  if (!verb) return "";
  const [given] = unit.journal.latest(tick, 1, (entry) => entry.sort === FIRST_ORDER + verb);
  const queued = unit.get(Field.queued, tick);
  return (given ? orderPhrase(given) : scene.words.verbs[verb]) + (queued ? `, then ${queued} more` : "");
}

/**
 * @param {Track} unit
 * @param {number} tick
 */
function wayText(unit, tick) {
  const corners = unit.journal.cornersAt(tick);
  const destination = destinationOf(unit, tick);
  const end = corners.at(-1) ?? destination;
  if (!end) return "";
  const points = [unit.path.at(tick), ...corners.slice(0, -1), end];
  const metres = points
    .slice(1)
    .reduce((sum, { x, z }, index) => sum + Math.hypot(x - points[index].x, z - points[index].z), 0);
  const turns = corners.length > 1 ? `, round ${counted(corners.length - 1, "corner")}` : "";
  return `≈ ${metres.toFixed(metres < 10 ? 1 : 0)} m to ${coordinates(end.x, end.z)}${turns}`;
}

/**
 * @param {Track} unit
 * @param {number} tick
 */
function waitText(unit, tick) {
  const phrase = WAIT_PHRASES[scene.words.waits[unit.get(Field.waitsFor, tick)]] ?? "";
  const left = unit.get(Field.waitEnds, tick) - Math.floor(tick);
  return phrase && left > 0 ? `${phrase}, in ${secondsText(left)}` : phrase;
}

/**
 * @param {Track} unit
 * @param {number} tick
 * @returns {Row[]}
 */
export function reasonsOf(unit, tick) {
  const get = (/** @type {number} */ field) => unit.get(field, tick);
  const state = stateOf(unit, tick);
  const isDown = state === "dead" || state === "destroyed";
  const approaches = scene.words.goals[get(Field.goal)] === "approach";
  // A wolf is afraid from the tick of the blow, before it runs, and while it follows or guards at a safe distance.
  const [fright] =
    state === "flee" && scene.words.goals[get(Field.goal)] !== "flee"
      ? unit.journal.latest(tick, 1, (entry) => scene.words.events[entry.sort] === "flee")
      : [];
  return [
    ["State", get(Field.flags) & SHELTERED_FLAG ? `${state}, sheltered` : state],
    ["Order", orderText(unit, tick)],
    ["Goal", goalText(unit, tick)],
    [approaches ? "Towards" : "From", unitCell(get(Field.goalOther) || (fright?.other ?? 0))],
    [
      "Because",
      fright ? `a blow left it with ${Math.floor(unit.health(fright.tick) * 100)}% of its health` : "",
    ],
    ["Target", unitCell(get(Field.target)) || (unit.stat("damage", tick) > 0 && !isDown ? "none" : "")],
    ["Chosen by", choiceText(unit, tick)],
    ["Gave up on", unitCell(get(Field.leftAlone))],
    ["Path", wayText(unit, tick)],
    ["Waits for", waitText(unit, tick)],
  ];
}
