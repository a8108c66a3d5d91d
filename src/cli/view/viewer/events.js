// The list of events and its filter, which the scrub bar and the keys [ and ] follow too.
import { append, element, setText } from "./dom.js";
import { paintIcon } from "./glyphs.js";
import { lastAtOrBefore } from "./keys.js";
import { MINOR, moments } from "./moments.js";
import { bringIntoSight, player, seek, select, stepTo } from "./player.js";
import { Rows, searchFor } from "./rows.js";
import { scene } from "./scene.js";
import { clockAt, figure } from "./wording.js";

/** @import { Moment } from "./moments.js" */

const MAIN_EVENTS = "Main events";
const ALL_EVENTS = "All events";
const sortMenu = /** @type {HTMLSelectElement} */ (element("event-sort"));
const eventSearch = /** @type {HTMLInputElement} */ (element("event-search"));

export const listing = {
  /** @type {Moment[]} Those that pass the filter. */
  moments: [],
  /** @type {number[]} */
  ticks: [],
  /** @type {Moment | undefined} The one that was gone to, while the time stays there. */
  chosen: undefined,
  /** @type {Moment | undefined} The one that the list was last scrolled for. */
  marked: undefined,
};

/**
 * @param {Moment} moment
 * @param {string} sort
 */
const isOfSort = (moment, sort) =>
  sort === ALL_EVENTS || (sort === MAIN_EVENTS ? moment.rank > MINOR : moment.sort === sort);

function filterEvents() {
  const isFound = searchFor(eventSearch.value);
  listing.moments = moments.filter((moment) => isOfSort(moment, sortMenu.value) && isFound(moment.text));
  listing.ticks = listing.moments.map((moment) => moment.tick);
  listing.marked = undefined;
  const count = listing.moments.length;
  const whole = figure(moments.length);
  setText(element("event-count"), count < moments.length ? `${figure(count)} of ${whole}` : whole);
  setText(element("no-events"), moments.length > 0 ? "No event passes the filter." : "There are no events.");
  element("no-events").hidden = count > 0;
}

/** @param {() => void} onChange */
export function setUpEvents(onChange) {
  for (const sort of [
    MAIN_EVENTS,
    ALL_EVENTS,
    ...[...new Set(moments.map((moment) => moment.sort))].sort(),
  ]) {
    sortMenu.add(new Option(sort, sort));
  }
  if (!moments.some((moment) => isOfSort(moment, MAIN_EVENTS))) sortMenu.value = ALL_EVENTS;
  filterEvents();
  for (const control of [sortMenu, eventSearch]) {
    control.addEventListener("input", () => {
      filterEvents();
      onChange();
    });
  }
}

/**
 * It pauses there, or the next frame would be past the event and past any that share its tick.
 * @param {Moment} moment
 */
export function goToMoment(moment) {
  stepTo(moment.tick);
  listing.chosen = moment;
  if (moment.unit) select(moment.unit);
  else if (moment.place) player.follows = false;
  if (moment.place) bringIntoSight(moment.place);
  element("spoken").textContent = `${clockAt(moment.tick)} ${moment.text}`;
}

/** Its place in the list, or -1. */
function chosenIndex() {
  if (listing.chosen?.tick !== player.tick) listing.chosen = undefined;
  return listing.chosen ? listing.moments.indexOf(listing.chosen) : -1;
}

/**
 * To the next event or the one before, or else to that end of the page. Those of this very tick are next.
 * @param {1 | -1} way
 */
export function skipMoment(way) {
  // While it plays, going back passes over an event that has only just gone by.
  const slack = !player.playing ? 0.5 : way < 0 ? (scene.tickRate * player.speed) / 2 : 0;
  const before = lastAtOrBefore(listing.ticks, player.tick - slack);
  const chosen = chosenIndex();
  const moment = listing.moments[chosen >= 0 ? chosen + way : before + Math.max(way, 0)];
  if (moment) goToMoment(moment);
  else seek(way > 0 ? scene.length : 0);
}

/** @type {Rows<Moment>} */
const eventRows = new Rows(element("events"), (button, moment) => {
  paintIcon(append(button, "canvas"), moment.glyph);
  append(button, "span", "name", moment.text).title = moment.text;
  append(button, "span", "note", clockAt(moment.tick));
  button.addEventListener("click", () => goToMoment(moment));
});

/** The list keeps up with the time, but never moves under the pointer as the match plays. */
export function showEvents() {
  const chosen = chosenIndex();
  const index = chosen >= 0 ? chosen : lastAtOrBefore(listing.ticks, player.tick);
  const current = listing.moments[index];
  const moves = current !== listing.marked && !(player.playing && eventRows.isPointedAt);
  listing.marked = current;
  const update = (/** @type {HTMLElement} */ button, /** @type {Moment} */ moment) => {
    button.ariaCurrent = String(moment === current);
    button.classList.toggle("later", moment.tick > player.tick);
  };
  eventRows.show(listing.moments, update, moves ? Math.max(index, 0) : -1);
  element("caption").hidden = !listing.chosen;
  setText(element("caption"), listing.chosen?.text ?? "");
}
