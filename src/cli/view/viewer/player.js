// What the person has chosen: the time, the speed and the unit. Everything drawn follows from it.
import { camera } from "./camera.js";
import { element } from "./dom.js";
import { scene, unitsAt } from "./scene.js";

/** @import { Track } from "./track.js" */

export const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8, 16, 32, 64];

export const player = {
  /** From the page's start, with a fraction while it plays. */
  tick: 0,
  playing: false,
  speed: 1,
  /** @type {Track | undefined} */
  selected: undefined,
  follows: false,
  /** The height over which the level is taken away. */
  cut: Infinity,
  showsGuides: true,
  showsNames: true,
};

/** @param {number} tick */
export function seek(tick) {
  player.tick = Math.min(Math.max(tick, 0), scene.length);
}

/** @param {number} seconds of real time */
export function advance(seconds) {
  seek(player.tick + seconds * player.speed * scene.tickRate);
  if (player.tick === scene.length) player.playing = false;
}

export function togglePlay() {
  player.playing = !player.playing;
  if (!player.playing) seek(Math.floor(player.tick));
  else if (player.tick === scene.length) seek(0);
}

/** @param {number} ticks */
export function stepBy(ticks) {
  stepTo(Math.floor(player.tick) + ticks);
}

/** @param {number} tick */
export function stepTo(tick) {
  player.playing = false;
  seek(tick);
}

/** @param {number} notches */
export function changeSpeed(notches) {
  player.speed = SPEEDS[SPEEDS.indexOf(player.speed) + notches] ?? player.speed;
}

/** @param {Track | undefined} unit */
export function select(unit) {
  player.selected = unit;
  if (!unit) player.follows = false;
  element("spoken").textContent = unit ? `${unit.title} selected` : "";
}

/**
 * Selects a unit, and brings it into sight if it is not.
 * @param {Track} unit
 */
export function reveal(unit) {
  select(unit);
  bringIntoSight(unit.path.at(player.tick));
}

/**
 * Clear of the stage's edges, where things are drawn over it.
 * @param {{x: number, z: number}} place
 */
export function bringIntoSight(place) {
  const margin = camera.fitted ? 0 : Math.min(camera.width, camera.height) / 6;
  if (!camera.shows(...camera.pixel(place), -margin)) camera.centre(place);
}

/**
 * Goes through the units in id order, and round again.
 * @param {1 | -1} way
 */
export function selectNext(way) {
  const present = unitsAt(player.tick);
  if (way < 0) present.reverse();
  const from = player.selected;
  const next = present.find((unit) => from && (unit.id - from.id) * way > 0) ?? present[0];
  if (next) reveal(next);
}

/** Selects the unit nearest to the middle of the stage. */
export function selectCentral() {
  const distance = (/** @type {Track} */ unit) => {
    const { x, z } = unit.path.at(player.tick);
    return Math.hypot(x - camera.x, z - camera.z);
  };
  const present = unitsAt(player.tick);
  if (present.length > 0) reveal(present.reduce((a, b) => (distance(b) < distance(a) ? b : a)));
}

export function toggleFollow() {
  player.follows = !player.follows && player.selected !== undefined;
  keepFollowing();
}

export function keepFollowing() {
  if (player.follows && player.selected) camera.centre(player.selected.path.at(player.tick));
}

/**
 * @param {number} right pixels
 * @param {number} down
 */
export function panBy(right, down) {
  player.follows = false;
  camera.pan(right, down);
}

export function showEverything() {
  player.follows = false;
  camera.fit();
}
