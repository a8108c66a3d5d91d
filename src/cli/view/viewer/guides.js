// Lines and circles that explain the units: ranges, posts, auras, flocks, and what is selected.
import { camera } from "./camera.js";
import { auraGlyph, colourOf, postGlyph } from "./glyphs.js";
import { STEPS_PER_METRE } from "./keys.js";
import { Colour, TEAM_COLOURS, TEAM_DASHES, circle, faded, fill, polyline, stroke } from "./paint.js";
import { isFallen } from "./poses.js";
import { related, scene } from "./scene.js";
import { Field, GUARD_ORDER, SHELTERED_FLAG } from "./track.js";
import { figure } from "./wording.js";

/**
 * @import { Pen } from "./dom.js"
 * @import { Label } from "./labels.js"
 * @import { Pose } from "./poses.js"
 * @import { Track } from "./track.js"
 * @typedef {{name: string, metres: number, centre?: {x: number, z: number}}} Reach
 */

/**
 * @param {Track} unit
 * @param {number} tick
 */
export function postOf(unit, tick) {
  if (unit.type.kind !== "wolf" || unit.get(Field.order, tick) !== GUARD_ORDER) return undefined;
  return {
    x: unit.get(Field.postX, tick) / STEPS_PER_METRE,
    z: unit.get(Field.postZ, tick) / STEPS_PER_METRE,
  };
}

/**
 * The distances that govern a unit now. One with no centre is round the unit itself.
 * @param {Track} unit
 * @param {number} tick
 * @returns {Reach[]}
 */
export function rangesOf(unit, tick) {
  const stat = (/** @type {string} */ name) => unit.stat(name, tick);
  const attack = stat("damage") > 0 && stat("attack_speed") > 0 ? stat("attack_range") : 0;
  const post = postOf(unit, tick);
  const guide = related(unit, Field.owner, tick) ?? related(unit, Field.leader, tick);
  const anchor = post ?? guide?.path.at(tick);
  return [
    { name: "Attack range", metres: attack },
    { name: "Search range", metres: attack * stat("search_factor") },
    { name: "Detection range", metres: stat("detect_range") },
    { name: "Patrol radius", metres: post ? stat("patrol_radius") : 0, centre: post },
    { name: "Aura", metres: post && unit.type.aura?.length ? scene.auraRadius : 0 },
    { name: "Chase limit", metres: anchor ? stat("chase_limit") : 0, centre: anchor },
    { name: "Separation", metres: stat("separation_radius") },
    { name: "Cohesion", metres: stat("cohesion_radius") },
    { name: "Follows beyond", metres: guide && !post ? stat("follow_start") + stat("start_distance") : 0 },
  ].filter((range) => range.metres > 0);
}

/**
 * @param {Pen} pen
 * @param {Pose} tower
 * @param {number} tick
 */
function drawTowerRange(pen, { unit, team, left, top }, tick) {
  const strength = unit.get(Field.flags, tick) & SHELTERED_FLAG ? 0.5 : 1;
  circle(pen, left, top, unit.stat("attack_range", tick) * camera.scale);
  fill(pen, faded(TEAM_COLOURS[team], 0.06 * strength));
  stroke(pen, faded(TEAM_COLOURS[team], 0.36 * strength), 1, TEAM_DASHES[team]);
}

/**
 * @param {Pen} pen
 * @param {Pose} wolf
 * @param {number} tick
 */
function drawPost(pen, wolf, tick) {
  const post = postOf(wolf.unit, tick);
  if (!post) return;
  const [left, top] = camera.pixel(post);
  const colour = faded(colourOf(wolf), 0.55);
  if (wolf.type.aura?.length) auraGlyph(pen, wolf.left, wolf.top, scene.auraRadius * camera.scale);
  circle(pen, left, top, wolf.unit.stat("patrol_radius", tick) * camera.scale);
  stroke(pen, colour, 1.2, [6, 6]);
  polyline(pen, [
    [left, top],
    [wolf.left, wolf.top],
  ]);
  stroke(pen, colour, 1, [1, 4]);
  postGlyph(pen, left + wolf.size * 0.4, top - wolf.size * 1.3, wolf.size);
}

/**
 * A faint line from each follower to its leader, and from each pet to its owner.
 * @param {Pen} pen
 * @param {Pose[]} poses
 * @param {number} tick
 */
function drawBonds(pen, poses, tick) {
  for (const { unit, left, top } of poses) {
    const guide = related(unit, Field.leader, tick) ?? related(unit, Field.owner, tick);
    if (!guide || unit.type.kind === "tower" || postOf(unit, tick)) continue;
    polyline(pen, [[left, top], camera.pixel(guide.path.at(tick))]);
    stroke(pen, faded(Colour.accent, unit.type.flies ? 0.1 : 0.17));
  }
}

/**
 * @param {Pen} pen
 * @param {Pose[]} poses
 * @param {number} tick
 * @param {boolean} crowded
 */
export function drawGuides(pen, poses, tick, crowded) {
  if (!crowded)
    drawBonds(
      pen,
      poses.filter((pose) => camera.shows(pose.left, pose.top, 200)),
      tick,
    );
  for (const pose of poses) {
    if (pose.type.kind === "tower" && !isFallen(pose)) drawTowerRange(pen, pose, tick);
    if (pose.type.kind === "wolf") drawPost(pen, pose, tick);
  }
}

/**
 * Its ranges, and a line to its target.
 * @param {Pen} pen
 * @param {Pose} pose
 * @param {number} tick
 * @returns {Label[]} the ranges' names
 */
export function drawSelectedRanges(pen, pose, tick) {
  if (isFallen(pose)) return [];
  drawAim(pen, pose, tick);
  return rangesOf(pose.unit, tick).flatMap(({ name, metres, centre }) => {
    const [left, top] = camera.pixel(centre ?? pose.place);
    const radius = metres * camera.scale;
    const attacks = name === "Attack range";
    circle(pen, left, top, radius);
    if (attacks) fill(pen, faded(Colour.accent, 0.07));
    stroke(pen, attacks ? faded(Colour.accent, 0.8) : "#ffffff60", 1.2, attacks ? undefined : [3, 5]);
    if (radius <= 44) return [];
    return {
      text: `${name.toLowerCase()} ${figure(metres)} m`,
      colour: attacks ? Colour.accent : "#c3ccd5",
      spots: () => [
        [left, top - radius - 8],
        [left, top + radius + 9],
      ],
    };
  });
}

/**
 * @param {Pen} pen
 * @param {Pose} pose
 * @param {number} tick
 */
function drawAim(pen, pose, tick) {
  const target = related(pose.unit, Field.target, tick);
  if (!target) return;
  const aim = camera.pixel(target.path.at(tick));
  polyline(pen, [[pose.left, pose.top], aim]);
  stroke(pen, Colour.accent, 1.5, [5, 4]);
  circle(pen, ...aim, pose.size + 5);
  stroke(pen, Colour.accent, 1.5, [3, 4]);
}

/**
 * Pixels from the middle of the selected unit to its brackets.
 * @param {number} size
 */
export const bracketReach = (size) => size * 1.25 + 5;

/**
 * Four corners round a unit.
 * @param {Pen} pen
 * @param {Pose} pose
 */
export function drawBrackets(pen, { left, top, size }) {
  const far = bracketReach(size);
  const near = far * 0.55;
  for (const [x, y] of [
    [1, 1],
    [1, -1],
    [-1, 1],
    [-1, -1],
  ]) {
    polyline(pen, [
      [left + x * near, top + y * far],
      [left + x * far, top + y * far],
      [left + x * far, top + y * near],
    ]);
    stroke(pen, Colour.ink, 4);
    stroke(pen, Colour.accent, 2);
  }
}
