// Draws the world, from the ground up.
import { drawBlow, drawCue, drawDepartures, drawRain, drawShots } from "./action.js";
import { drawAttackers, drawHurt, drawIntent } from "./blows.js";
import { camera } from "./camera.js";
import { cutNow } from "./cut.js";
import { canvasNamed, freshPen } from "./dom.js";
import { drawFlashes, drawLapses } from "./flashes.js";
import { BADGED_STATES, colourOf, crownGlyph, stateGlyph, unitGlyph } from "./glyphs.js";
import { drawGround, laneLabels } from "./ground.js";
import { bracketReach, drawBrackets, drawGuides, drawSelectedRanges } from "./guides.js";
import { deathOf } from "./hurts.js";
import { drawLabels, nameLabel } from "./labels.js";
import { isCovered } from "./level.js";
import { drawLinks } from "./links.js";
import { Colour, SHADOW_SLANT, TEAM_COLOURS, TURN, circle, faded, fill, polyline, stroke } from "./paint.js";
import { player } from "./player.js";
import { isFallen, poseOf } from "./poses.js";
import { scene, thundersAt } from "./scene.js";
import { Field } from "./track.js";

/**
 * @import { Pen } from "./dom.js"
 * @import { Pose } from "./poses.js"
 */

const CROWD = 1500; // with more than this in sight, ordinary units are drawn plainly
const MOST_NAMES = 80;
const TRAIL_SECONDS = [0, 0.2, 0.4, 0.6];
/** @type {Record<string, number>} */
const LAYERS = { tower: 1, minion: 2, monster: 3, boid: 3, wolf: 4, hero: 5 };

/** @param {Pose} pose */
function layerOf(pose) {
  if (pose.unit === player.selected) return 8;
  if (isFallen(pose)) return 0;
  return pose.type.flies ? 6 + pose.altitude : LAYERS[pose.type.kind];
}

/**
 * Whether it is worth a name on the stage and a row in the list.
 * @param {Pose} pose
 * @param {number} tick
 */
export function isNotable({ unit, type }, tick) {
  if (type.kind === "tower") return false;
  if (type.kind === "hero" || unit.get(Field.followers, tick) > 0) return true;
  return (
    (unit.name !== "" && !unit.sharesName) || (type.kind === "wolf" && unit.get(Field.owner, tick) !== 0)
  );
}

/**
 * A flier's shadow lies further off the higher it is. They are one shape, so that a flock's is not black.
 * @param {Pen} pen
 * @param {Pose[]} poses
 */
function drawShadows(pen, poses) {
  pen.beginPath();
  for (const { type, left, top, height, size } of poses) {
    if (!type.flies) continue;
    const shift = height * SHADOW_SLANT * camera.scale;
    pen.moveTo(left + shift, top + shift);
    pen.arc(left + shift, top + shift, size * 0.4, 0, TURN);
  }
  fill(pen, "#00000040");
}

/**
 * @param {Pen} pen
 * @param {Pose} pose
 * @param {number} tick
 */
function drawTrail(pen, pose, tick) {
  const { path } = pose.unit;
  const past = TRAIL_SECONDS.map((seconds) => path.at(path.unbroken(tick, tick - seconds * scene.tickRate)));
  polyline(
    pen,
    past.map((place) => camera.pixel(place)),
  );
  stroke(pen, "#b9a8f01c", Math.max(pose.size * 0.25, 1));
}

/**
 * @param {Pen} pen
 * @param {Pose} pose
 */
function drawPlainly(pen, pose) {
  const { left, top, angle } = pose;
  const size = pose.size * 0.7;
  const [x, y] = [Math.cos(angle) * size, Math.sin(angle) * size];
  if (pose.type.kind === "boid") {
    polyline(pen, [
      [left + x, top + y],
      [left - x - y * 0.6, top - y + x * 0.6],
      [left - x + y * 0.6, top - y - x * 0.6],
    ]);
  } else if (pose.team === 2) {
    polyline(pen, [
      [left, top - size],
      [left + size, top],
      [left, top + size],
      [left - size, top],
    ]);
  } else {
    circle(pen, left, top, size * 0.85);
  }
  fill(pen, colourOf(pose));
}

/**
 * Where its health bar and its crown stand: clear of the glyph, and of any brackets.
 * @param {Pose} pose
 */
const overhead = ({ unit, top, size }) =>
  top - (unit === player.selected ? bracketReach(size) + 3 : size * 1.3);

/**
 * @param {Pen} pen
 * @param {Pose} pose
 * @param {number} tick
 */
function drawHealthBar(pen, pose, tick) {
  const { unit, type, team, left, size } = pose;
  const health = unit.health(tick);
  const prominent = type.kind === "hero" || type.kind === "tower";
  // Towers that a player builds stand too close for a bar each.
  const isPacked = type.kind === "tower" && unit.get(Field.owner, tick) !== 0;
  if (health >= 1 && (!prominent || isPacked) && unit !== player.selected) return;
  const width = size * 2.3;
  const height = prominent ? 3 : 2;
  const [x, y] = [left - width / 2, Math.round(overhead(pose) - height - 2)];
  pen.fillStyle = faded(Colour.ink, 0.85);
  pen.fillRect(x - 1, y - 1, width + 2, height + 2);
  pen.fillStyle = "#46525e";
  pen.fillRect(x, y, width, height);
  pen.fillStyle = TEAM_COLOURS[team];
  pen.fillRect(x, y, Math.max(width * health, 1), height);
}

/**
 * @param {Pen} pen
 * @param {Pose} pose
 * @param {number} tick
 */
function drawBadges(pen, pose, tick) {
  const { unit, type, left, top, size } = pose;
  if (isFallen(pose)) return;
  drawHealthBar(pen, pose, tick);
  if (type.kind === "wolf" || BADGED_STATES.includes(pose.state))
    stateGlyph(pose.state)(pen, left + size * 1.05, top + size * 0.7, size * 0.62);
  if (unit.get(Field.followers, tick) > 0) {
    const crown = Math.max(size * 0.55, 4.5);
    if (type.kind === "boid") {
      circle(pen, left, top, size * 1.4);
      stroke(pen, Colour.accent, 1.5);
    }
    crownGlyph(pen, left, overhead(pose) - size * 0.1 - crown - (type.kind === "boid" ? 1 : 5), crown);
  }
  if (type.kind !== "boid" && unit.effects(tick).length > 0) {
    circle(pen, left, top, size * 1.55);
    stroke(pen, Colour.text, 1.5, [0.1, 4]);
  }
}

/**
 * Badges go over the crowd, but nothing goes over a hero or the selected unit save another such.
 * @param {Pen} pen
 * @param {Pose[]} poses the lowest first
 * @param {number} tick
 */
function drawUnits(pen, poses, tick) {
  const standsOut = (/** @type {Pose} */ pose) =>
    pose.unit === player.selected || (!isFallen(pose) && pose.type.kind === "hero");
  for (const group of [
    poses.filter((pose) => !standsOut(pose)),
    ...poses.filter(standsOut).map((pose) => [pose]),
  ]) {
    for (const pose of group) unitGlyph(pose)(pen, pose.left, pose.top, pose.size);
    for (const pose of group) drawBadges(pen, pose, tick);
  }
}

/**
 * Those that are under something, or over the cut, are faint, and lie beneath the rest.
 * @param {Pen} pen
 * @param {Pose[]} poses the lowest first
 * @param {number} tick
 * @param {number} cut
 * @returns {Map<Pose, string>} those, with a word for where each is
 */
function drawByFloor(pen, poses, tick, cut) {
  /** @type {Map<Pose, string>} */
  const elsewhere = new Map();
  for (const pose of poses) {
    if (pose.place.y > cut) elsewhere.set(pose, "above");
    else if (isCovered(pose.place, tick, cut)) elsewhere.set(pose, "below");
  }
  pen.globalAlpha = 0.4;
  drawUnits(pen, [...elsewhere.keys()], tick);
  pen.globalAlpha = 1;
  for (const [{ left, top, size }, word] of elsewhere) {
    if (word !== "below") continue;
    circle(pen, left, top, size * 1.35);
    stroke(pen, faded(Colour.text, 0.7), 1, [3, 3]);
  }
  drawUnits(
    pen,
    poses.filter((pose) => !elsewhere.has(pose)),
    tick,
  );
  return elsewhere;
}

/**
 * Where the selected unit died, if it is gone by that.
 * @param {number} tick
 * @returns {Pose | undefined}
 */
function graveOfSelected(tick) {
  const unit = player.selected;
  if (!unit || tick < unit.last + 1) return;
  const state = unit.type.kind === "tower" ? "destroyed" : "dead";
  return deathOf(unit, tick) || tick < unit.last + 1 + scene.tickRate
    ? { ...poseOf(unit, unit.last), state }
    : undefined;
}

/**
 * @param {Pose[]} poses of every unit that there is now
 * @returns {boolean} whether it wants another frame
 */
export function drawStage(poses) {
  const { tick } = player;
  const pen = freshPen(canvasNamed("stage"), camera.width, camera.height);
  const grave = graveOfSelected(tick);
  const shown = poses.concat(grave ?? []).filter((pose) => camera.shows(pose.left, pose.top, pose.size + 60));
  const selected = grave ?? poses.find((pose) => pose.unit === player.selected);
  const notable = shown.filter((pose) => pose !== selected && !isFallen(pose) && isNotable(pose, tick));
  const crowded = shown.length > CROWD;
  const special = new Set([selected, ...notable.slice(0, CROWD)]);
  const isDetailed = (/** @type {Pose} */ pose) =>
    !crowded || special.has(pose) || pose.type.kind === "tower";
  const detailed = shown.filter(isDetailed).sort((a, b) => layerOf(a) - layerOf(b));

  const cut = cutNow();
  const unfinished = drawGround(pen, tick, cut);
  const links = drawLinks(pen, tick, cut);
  if (thundersAt(tick)) drawRain(pen, tick);
  if (player.showsGuides) drawGuides(pen, poses, tick, crowded);
  for (const pose of shown) if (!isDetailed(pose)) drawPlainly(pen, pose);
  const ranges = selected ? drawSelectedRanges(pen, selected, tick) : [];
  if (selected && !isFallen(selected)) drawIntent(pen, selected, tick);
  const spells = drawFlashes(pen, tick);
  drawShadows(pen, detailed);
  for (const pose of detailed) {
    if (pose.type.flies) drawTrail(pen, pose, tick);
    drawBlow(pen, pose, tick);
  }
  const elsewhere = drawByFloor(pen, detailed, tick, cut);
  drawShots(pen, tick);
  const cues = detailed.flatMap((pose) => drawCue(pen, pose, tick) ?? []).slice(0, MOST_NAMES);
  if (!crowded) drawDepartures(pen, tick);
  const amounts = detailed.flatMap((pose) => drawHurt(pen, pose, tick)).slice(-MOST_NAMES);
  const lapses = drawLapses(pen, tick).slice(0, MOST_NAMES);
  if (selected) drawAttackers(pen, selected, tick);
  if (selected) drawBrackets(pen, selected);
  const named = player.showsNames && notable.length <= MOST_NAMES ? notable : [];
  const names = (selected ? [selected, ...named] : named).map((pose) => nameLabel(pose, elsewhere.get(pose)));
  drawLabels(
    pen,
    [
      ...lapses,
      ...names,
      ...amounts.reverse(),
      ...spells.slice(-MOST_NAMES),
      ...cues,
      ...ranges,
      ...links,
      ...laneLabels(),
    ],
    detailed,
  );
  return unfinished;
}
