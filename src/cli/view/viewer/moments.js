// Every event, in words.
import { crownGlyph, stateGlyph, teamGlyph, unitGlyph, wallGlyph } from "./glyphs.js";
import { landPlaces, landTicks } from "./land.js";
import { scene, stateOf, types, unitsById } from "./scene.js";
import { describeType } from "./track.js";
import { TEAM_NAMES, capitalised, figure, isMatch, resultText, spaced, titleOf } from "./wording.js";

/**
 * @import { Glyph } from "./glyphs.js"
 * @import { Spot } from "./journal.js"
 * @import { ToldEvent } from "./scene.js"
 * @import { Track } from "./track.js"
 *
 * @typedef {object} Moment
 * @property {number} tick
 * @property {string} text
 * @property {Glyph} glyph
 * @property {string} sort as the filter calls it
 * @property {number} rank MINOR, MAIN or MAJOR
 * @property {Track} [unit]
 * @property {Spot} [place]
 */

export const MINOR = 0;
const MAIN = 1;
export const MAJOR = 2;
export const WOLF_ORDERS = ["follow", "sit", "guard"];

/**
 * @param {ToldEvent} event
 * @returns {Moment | undefined} if it is about no one unit
 */
function worldMomentOf([tick, code, id, , team, , detail, amount, x, z, point, name]) {
  const event = scene.words.events[code];
  const unit = unitsById.get(id);
  const match = { tick, sort: "The match", rank: MAJOR };
  if (event === "match_end") return { ...match, text: resultText(), glyph: crownGlyph };
  if (event === "wave")
    return { tick, sort: "Waves", rank: MINOR, text: `Wave ${amount} leaves`, glyph: stateGlyph("follow") };
  if (event === "relation") {
    const pair = `${capitalised(TEAM_NAMES[team])} and ${TEAM_NAMES[amount]}`;
    const text = `${pair} are now ${["neutral", "allies", "enemies"][detail]}`;
    return { ...match, text, glyph: teamGlyph(team) };
  }
  const about = { tick, rank: MAIN, unit, place: id ? { x, z } : undefined };
  const refusal = { ...about, sort: "Refusals", glyph: stateGlyph("refused") };
  if (event === "rejected") {
    const command = `${id ? `${titleOf(id)}’s` : "A command to"} ${scene.words.verbs[amount]}`;
    return { ...refusal, text: `${command} is refused: ${spaced(scene.words.refusals[detail])}` };
  }
  if (event === "cut_off") {
    const whose = id ? `${titleOf(id)}’s actions` : "Actions";
    return { ...refusal, text: `${whose} pass the limit on ${spaced(scene.words.limits[detail])}` };
  }
  if (event !== "signal") return;
  const text = `Signal ${name}${id ? ` from ${titleOf(id)}` : ""}${amount ? `: ${figure(amount / 1000)}` : ""}`;
  const place = point?.some(Boolean) ? { x: point[0], z: point[1] } : about.place;
  return { ...about, sort: "Signals", text, glyph: stateGlyph("signal"), place };
}

/**
 * @param {ToldEvent} event
 * @returns {Moment}
 */
function unitMomentOf([tick, code, id, handle, team, otherId, detail, amount, x, z]) {
  const event = scene.words.events[code];
  const type = types[handle];
  const unit = unitsById.get(id);
  const name = unit?.title ?? `${describeType(type)} #${id}`;
  const other = otherId ? titleOf(otherId) : "";
  const by = (/** @type {string} */ word) => (other ? ` ${word} ${other}` : "");
  const portrait = unitGlyph({ type, team });
  /** @type {(sort: string, text: string, rank?: number, glyph?: Glyph) => Moment} */
  const moment = (sort, text, rank = MAIN, glyph = portrait) => ({
    tick,
    sort,
    text,
    rank,
    glyph,
    unit,
    place: { x, z },
  });
  if (type.kind === "tower" && ["death", "remove", "respawn"].includes(event)) {
    const lane = scene.lanes[(unit?.lane ?? 0) - 1]?.name;
    const whose = team ? `${capitalised(TEAM_NAMES[team])}’s` : "The";
    const words = [whose, lane, describeType(type), event === "respawn" ? "is rebuilt" : "falls"];
    return moment("Towers", words.filter(Boolean).join(" "), MAJOR);
  }
  switch (event) {
    case "team":
      return moment("The match", `${name} goes over to ${TEAM_NAMES[team]}`, MAJOR, teamGlyph(team));
    case "death": {
      const text = other ? `${other} kills ${name}` : `${name} dies`;
      if (type.kind === "minion" && (!unit?.name || unit.sharesName))
        return moment("Minions’ deaths", text, MINOR);
      return moment("Deaths", text, MAIN, type.kind === "hero" ? teamGlyph(team) : portrait);
    }
    case "respawn":
      return moment("Respawns", `${name} respawns`, MINOR);
    case "level_up":
      return moment("New levels", `${name} reaches level ${amount}`, MINOR);
    case "cast":
      return moment(
        "Casts",
        `${name} casts ${scene.words.abilities[detail]}${by("at")}`,
        MINOR,
        stateGlyph("cast"),
      );
    case "fall":
      return moment("The level", `${name} falls ${figure(Math.round(amount / 100) / 10)} m`);
    case "arrive":
      return moment("Arrivals", `${name} arrives`, type.kind === "hero" ? MAIN : MINOR);
    case "flee": {
      const health = unit ? `, at ${Math.floor(unit.health(tick) * 100)}% health` : "";
      return moment("Wolves", `${name} flees${by("from")}${health}`, MAIN, stateGlyph("flee"));
    }
    case "order":
      return moment(
        "Wolves",
        `${name} is told to ${WOLF_ORDERS[detail]}`,
        MAIN,
        stateGlyph(WOLF_ORDERS[detail]),
      );
    case "gift":
      return moment("Wolves", `${name} brings ${scene.words.items[detail] ?? "a gift"}`);
    case "tame":
      return moment("Wolves", `${name} is tamed${by("by")}`, MAJOR);
    default:
      return moment("Wolves", `${name} is born${by("to")}`, MAJOR);
  }
}

/** @returns {Moment[]} */
function levelMoments() {
  const sort = "The level";
  const storms = scene.weatherChanges.map((tick, index) => ({
    tick,
    sort: "Weather",
    glyph: stateGlyph("anxious"),
    ...(index % 2 === 0 ? { text: "A storm begins", rank: MAJOR } : { text: "The storm ends", rank: MAIN }),
  }));
  /** @type {Map<string, Moment>} Obstacles or links of one name that change together are one event. */
  const changes = new Map();
  const fixtures = [
    ...scene.obstacles.map((item) => ({ item, noun: "An obstacle", glyph: wallGlyph })),
    ...scene.links.map((item) => ({ item, noun: "A link", glyph: stateGlyph("link") })),
  ];
  for (const { item, noun, glyph } of fixtures) {
    const [one, another, , from, until, name] = item;
    const place = { x: (one[0] + another[0]) / 2, z: (one[2] + another[2]) / 2 };
    for (const [tick, verb] of /** @type {const} */ ([
      [from, "added"],
      [until, "removed"],
    ])) {
      const text = `${name || noun} is ${verb}`;
      if (tick > 0) changes.set(`${tick} ${text}`, { tick, sort, text, glyph, rank: MAJOR, place });
    }
  }
  // A spell of digging or building is one event.
  const spells = landTicks
    .map((tick, index) => ({
      tick,
      sort,
      text: "The land changes",
      glyph: wallGlyph,
      rank: MAIN,
      place: landPlaces[index],
    }))
    .filter(({ tick }, index) => index === 0 || tick - landTicks[index - 1] > 2 * scene.tickRate);
  return [...storms, ...changes.values(), ...spells];
}

/** @returns {Moment[]} */
function findingMoments() {
  return (scene.findings?.kept ?? []).map(([tick, , id, , text, x, z]) => ({
    tick,
    text,
    sort: "The watcher",
    rank: MAJOR,
    glyph: stateGlyph("lapse"),
    unit: unitsById.get(id),
    place: { x, z },
  }));
}

/**
 * Areas and chains are only drawn, and a ruin that is cleared away has already fallen.
 * @param {ToldEvent} event
 */
function isNews([tick, code, id]) {
  const event = scene.words.events[code];
  if (event === "area" || event === "chain") return false;
  if (event === "match_end") return isMatch;
  const unit = unitsById.get(id);
  return event !== "remove" || !unit?.existsAt(tick - 1) || stateOf(unit, tick - 1) !== "destroyed";
}

/** In order of time. */
export const moments = [
  ...scene.moments.filter(isNews).map((event) => worldMomentOf(event) ?? unitMomentOf(event)),
  ...levelMoments(),
  ...findingMoments(),
].sort((a, b) => a.tick - b.tick);
