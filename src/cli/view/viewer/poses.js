// Where each unit is on the stage at a moment, and how it looks.
import { camera } from "./camera.js";
import { STEPS_PER_METRE } from "./keys.js";
import { floorUnder, levelBox } from "./level.js";
import { typeMarks } from "./looks.js";
import { TURN } from "./paint.js";
import { lowestGround } from "./relief.js";
import { scene, stateOf } from "./scene.js";
import { Field, HEADINGS_PER_TURN } from "./track.js";

/**
 * @import { Look } from "./glyphs.js"
 * @import { Point } from "./keys.js"
 * @import { Track } from "./track.js"
 *
 * @typedef {Required<Look> & {unit: Track, place: Point, height: number, left: number, top: number, size: number}} Pose
 *   `height` is in metres above the ground, and `size` is the glyph's radius in pixels.
 */

/** @type {Record<string, number>} The radius in pixels below which a glyph stops shrinking with the map. */
const LEAST_SIZES = { minion: 3.4, tower: 9.5, hero: 7.5, monster: 5.5, wolf: 7, boid: 3.6 };
/** @type {Record<string, number>} The same for one that has letters to show. */
const LETTERED_SIZES = { minion: 5, monster: 6.5 };
const TURNING_SECONDS = 0.15;
/** The height above the ground that gets the brightest colour. */
export const ceiling = Math.max(
  Math.ceil((scene.visited[1][1] - (levelBox?.darkest ?? lowestGround)) / 5) * 5,
  5,
);

/**
 * Clockwise from the right, as a canvas turns.
 * @param {Track} unit
 * @param {number} tick
 */
function angleOf(unit, tick) {
  const turning = TURNING_SECONDS * scene.tickRate;
  if ((unit.type.flies || unit.type.swims) && unit.type.kind === "boid") {
    const reach = Math.max(turning, scene.gap / 2);
    const from = unit.path.at(unit.path.unbroken(tick, tick - reach));
    const to = unit.path.at(unit.path.unbroken(tick, tick + reach));
    return Math.atan2(from.z - to.z, to.x - from.x);
  }
  const heading = unit.latest(Field.heading, tick);
  if (!heading) return 0;
  const change = (heading.value - heading.before) / HEADINGS_PER_TURN;
  const toGo = (change - Math.round(change)) * Math.max(1 - heading.age / turning, 0);
  return (toGo - heading.value / HEADINGS_PER_TURN) * TURN;
}

/**
 * @param {Track} unit
 * @param {number} tick
 * @param {number} altitude
 */
function sizeOf(unit, tick, altitude) {
  const { kind, name } = unit.type;
  const flies = unit.type.flies && kind === "boid";
  const body = (unit.get(Field.radius, tick) / STEPS_PER_METRE) * camera.scale;
  // A hero's grows more slowly, so that zooming in uncovers the fight round it.
  const growth = kind === "hero" ? 0.22 : 0.35;
  const usual = (typeMarks.has(unit.type) && LETTERED_SIZES[kind]) || LEAST_SIZES[kind];
  const least = usual * Math.min(Math.max(camera.scale / 6, 0.3), 12) ** growth;
  const emphasis = name === "crystal" ? 1.4 : name === "siege" ? 1.3 : flies ? 0.75 + altitude * 0.6 : 1;
  return Math.max(least * emphasis, body * (flies ? emphasis * 0.8 : kind === "hero" ? 1.2 : 1));
}

/**
 * @param {Track} unit
 * @param {number} tick
 * @returns {Pose}
 */
export function poseOf(unit, tick) {
  const { type } = unit;
  const place = unit.path.at(tick);
  const height = type.flies ? Math.max(place.y - floorUnder(place, tick), 0) : 0;
  const altitude = Math.min(height / ceiling, 1);
  return {
    unit,
    type,
    place,
    height,
    altitude,
    team: unit.get(Field.team, tick),
    state: stateOf(unit, tick),
    level: type.kind === "hero" ? unit.get(Field.level, tick) : 0,
    angle: angleOf(unit, tick),
    left: camera.left(place.x),
    top: camera.top(place.z),
    size: sizeOf(unit, tick, altitude),
  };
}

/** @param {Pose} pose */
export const isFallen = (pose) => pose.state === "dead" || pose.state === "destroyed";

/**
 * The unit that a click at this pixel means.
 * @param {Pose[]} poses
 * @param {number} left
 * @param {number} top
 * @param {number} slack pixels by which it may miss
 */
export function pick(poses, left, top, slack) {
  let best;
  let nearest = Infinity;
  for (const pose of poses) {
    const distance = Math.hypot(pose.left - left, pose.top - top);
    if (distance > pose.size + slack || distance >= nearest) continue;
    best = pose.unit;
    nearest = distance;
  }
  return best;
}
