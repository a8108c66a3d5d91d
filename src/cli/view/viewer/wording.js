// Numbers and times as people read them.
import { scene, unitsById } from "./scene.js";

export const TEAM_NAMES = scene.words.teams.map((name) => name || "no team");
const upToThreePlaces = new Intl.NumberFormat("en", { maximumFractionDigits: 3 });
const shortened = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 1 });

/** @param {number} number */
export const figure = (number) => upToThreePlaces.format(number);

/**
 * "12.5K"
 * @param {number} number
 */
export const shortFigure = (number) => shortened.format(number);

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} text that should stay on one line */
export const unbroken = (text) => text.replaceAll(" ", "\u00a0");

/** @param {string} word such as "would_block" */
export const spaced = (word) => word.replaceAll("_", " ");

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number[]} metres */
export const coordinates = (...metres) =>
  metres.map((value) => value.toFixed(1).replace(/^-0\.0$/, "0.0")).join(", ");

/** @param {number} ticks */
export const secondsText = (ticks) => `${(ticks / scene.tickRate).toFixed(2)} s`;

/** @param {number} id of a unit that thinning may have left out */
export const titleOf = (id) => unitsById.get(id)?.title ?? `#${id}`;

/**
 * The world's clock at a tick of the page: "28:13" or "1:00:00".
 * @param {number} tick
 */
export function clockAt(tick) {
  const seconds = Math.floor((scene.firstTick + tick) / scene.tickRate);
  const minutes = Math.floor(seconds / 60);
  const twoDigits = (/** @type {number} */ number) => String(number % 60).padStart(2, "0");
  const front = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes)}`;
  return `${front}:${twoDigits(seconds)}`;
}

/**
 * The least of 1, 2, 5, 10, 20 and so on, or of their tenths, that is at least `least`.
 * @param {number} least
 */
export function roundStep(least) {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

/** Whether its end is a result, and not just the end of its time. */
export const isMatch = scene.bases.length > 0 || scene.winners.length > 0;

/** How the match ended, or "". */
export function resultText() {
  if (!scene.isOver) return "";
  if (scene.winners.length === 0) return isMatch ? "A draw" : "Time is up";
  const names = new Intl.ListFormat("en-GB").format(scene.winners.map((team) => TEAM_NAMES[team]));
  return `${capitalised(names)} ${scene.winners.length === 1 ? "wins" : "win"}`;
}
