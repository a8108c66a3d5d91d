// The big events, in words, for the scrub bar and the list.
import { append, element, syncList } from "./dom.js";
import { crownGlyph, paintIcon, stateGlyph, teamGlyph, unitGlyph, wallGlyph } from "./glyphs.js";
import { lastAtOrBefore } from "./keys.js";
import { landTicks } from "./land.js";
import { player, reveal, seek } from "./player.js";
import { scene, stateOf, types, unitsById } from "./scene.js";
import { describeType } from "./track.js";
import { TEAM_NAMES, capitalised, clockAt, figure, isMatch, resultText } from "./wording.js";

/**
 * @import { Glyph } from "./glyphs.js"
 * @import { BigEvent } from "./scene.js"
 * @import { Track } from "./track.js"
 * @typedef {{tick: number, text: string, glyph: Glyph, major: boolean, unit?: Track}} Moment
 */

const MOST_LISTED = 30;
const ORDER_STATES = ["follow", "sit", "guard"];

/**
 * @param {BigEvent} event
 * @returns {Moment}
 */
function momentOf([tick, event, id, handle, team, otherId, detail]) {
  if (event === "match_end") return { tick, text: resultText(), glyph: crownGlyph, major: true };
  if (event === "relation") {
    const pair = `${capitalised(TEAM_NAMES[team])} and ${TEAM_NAMES[otherId]}`;
    const text = `${pair} are now ${["neutral", "allies", "enemies"][detail]}`;
    return { tick, text, glyph: teamGlyph(team), major: true };
  }
  const type = types[handle];
  const unit = unitsById.get(id);
  const name = unit?.title ?? `${describeType(type)} #${id}`;
  const other = unitsById.get(otherId)?.title;
  const portrait = unitGlyph({ type, team });
  const moment = (/** @type {string} */ text, glyph = portrait, major = false) => ({
    tick,
    text,
    glyph,
    major,
    unit,
  });
  if (event === "team") return moment(`${name} goes over to ${TEAM_NAMES[team]}`, teamGlyph(team), true);
  if (type.kind === "tower") {
    const lane = scene.lanes[(unit?.lane ?? 0) - 1]?.name;
    const words = [team ? `${capitalised(TEAM_NAMES[team])}’s` : "The", lane, describeType(type), "falls"];
    return moment(words.filter(Boolean).join(" "), portrait, true);
  }
  switch (event) {
    case "death":
      return moment(
        other ? `${other} kills ${name}` : `${name} dies`,
        type.kind === "hero" ? teamGlyph(team) : portrait,
      );
    case "fall":
      return moment(`${name} falls ${figure(Math.round(detail / 100) / 10)} m`);
    case "arrive":
      return moment(`${name} arrives`);
    case "flee":
      return moment(`${name} flees`, stateGlyph("flee"));
    case "order":
      return moment(`${name} is told to ${ORDER_STATES[detail]}`, stateGlyph(ORDER_STATES[detail]));
    case "gift":
      return moment(`${name} brings ${scene.words.items[detail] ?? "a gift"}`);
    case "tame":
      return moment(`${name} is tamed${other ? ` by ${other}` : ""}`, portrait, true);
    default:
      return moment(`${name} is born${other ? ` to ${other}` : ""}`, portrait, true);
  }
}

/** @returns {Moment[]} */
function worldMoments() {
  const found = scene.weatherChanges.map((tick, index) => {
    const begins = index % 2 === 0;
    return {
      tick,
      text: begins ? "A storm begins" : "The storm ends",
      glyph: stateGlyph("anxious"),
      major: begins,
    };
  });
  /** @type {Map<string, Moment>} Obstacles or links of one name that change together are one event. */
  const changes = new Map();
  const fixtures = [
    ...scene.obstacles.map((item) => ({ item, noun: "An obstacle", glyph: wallGlyph })),
    ...scene.links.map((item) => ({ item, noun: "A link", glyph: stateGlyph("link") })),
  ];
  for (const { item, noun, glyph } of fixtures) {
    const [, , , from, until, name] = item;
    for (const [tick, verb] of /** @type {const} */ ([
      [from, "added"],
      [until, "removed"],
    ])) {
      const text = `${name || noun} is ${verb}`;
      if (tick > 0) changes.set(`${tick} ${text}`, { tick, text, glyph, major: true });
    }
  }
  // A spell of digging or building is one event.
  const spells = landTicks
    .filter((tick, index) => index === 0 || tick - landTicks[index - 1] > 2 * scene.tickRate)
    .map((tick) => ({ tick, text: "The land changes", glyph: wallGlyph, major: false }));
  return [...found, ...changes.values(), ...spells];
}

/**
 * A ruin that is cleared away has already fallen.
 * @param {BigEvent} event
 */
function isNews([tick, event, id]) {
  if (event === "match_end") return isMatch;
  const unit = unitsById.get(id);
  return event !== "remove" || !unit?.existsAt(tick - 1) || stateOf(unit, tick - 1) !== "destroyed";
}

/** In order of time. */
export const moments = [
  ...scene.moments.filter(isNews).map(momentOf),
  ...worldMoments(),
].sort((a, b) => a.tick - b.tick);
const momentTicks = moments.map((moment) => moment.tick);

/** @param {Moment} moment */
export function goToMoment(moment) {
  seek(moment.tick);
  if (moment.unit?.existsAt(moment.tick)) reveal(moment.unit);
  element("spoken").textContent = `${clockAt(moment.tick)} ${moment.text}`;
}

/**
 * To the next event or the one before, or else to that end of the page.
 * @param {1 | -1} way
 */
export function skipMoment(way) {
  // While it plays, going back passes over an event that has only just gone by.
  const before = player.tick - (player.playing ? (scene.tickRate * player.speed) / 2 : 0.5);
  const moment =
    moments[way > 0 ? lastAtOrBefore(momentTicks, player.tick) + 1 : lastAtOrBefore(momentTicks, before)];
  if (moment) goToMoment(moment);
  else seek(way > 0 ? scene.length : 0);
}

/** @type {Map<Moment, HTMLElement>} */
const momentRows = new Map();

/** Those that have happened, the latest first. */
export function showMoments() {
  const count = lastAtOrBefore(momentTicks, player.tick) + 1;
  const latest = moments.slice(Math.max(count - MOST_LISTED, 0), count).reverse();
  element("no-events").hidden = count > 0;
  syncList(element("events"), momentRows, latest, (row, moment) => {
    const button = append(row, "button");
    paintIcon(append(button, "canvas"), moment.glyph);
    append(button, "span", "name", moment.text);
    append(button, "span", "note", clockAt(moment.tick));
    button.addEventListener("click", () => goToMoment(moment));
  });
}
