// What lies under the units: the ground, lanes, bases and obstacles. It is kept until something changes.
import { camera } from "./camera.js";
import { freshPen } from "./dom.js";
import { drawFloors } from "./floors.js";
import { lastAtOrBefore } from "./keys.js";
import { landTicks } from "./land.js";
import { floorUnder, isCovered } from "./level.js";
import { shapes } from "./shapes.js";
import {
  Colour,
  SHADOW_SLANT,
  TEAM_COLOURS,
  TEAM_DASHES,
  caption,
  circle,
  faded,
  fill,
  glow,
  polyline,
  stroke,
} from "./paint.js";
import { drawRelief } from "./relief.js";
import { scene } from "./scene.js";
import { roundStep } from "./wording.js";

/**
 * @import { Pen } from "./dom.js"
 * @import { Label } from "./labels.js"
 * @import { Obstacle } from "./scene.js"
 */

const LANE_WIDTH = 6; // metres; only for the eye, since a lane is a line
const MOST_LANE_NAMES = 40;
const TALLEST_SHADE = 12; // metres; a taller obstacle is no lighter and casts no longer a shadow
const groundCanvas = document.createElement("canvas");
const SLOW_DRAWING = 20; // milliseconds; a ground that takes longer is drawn coarsely while it moves
const groundCache = { view: "", obstacles: "", hurried: false, isSlow: false };

/** Metres between the lines of the grid, which is also the length of the scale bar. */
export const gridStep = () => roundStep(48 / camera.scale);

/** @param {Pen} pen */
function drawGrid(pen) {
  const spacing = gridStep() * camera.scale;
  pen.beginPath();
  for (let left = camera.left(0) % spacing; left < camera.width; left += spacing) {
    pen.rect(Math.round(left), 0, 1, camera.height);
  }
  for (let top = camera.top(0) % spacing; top < camera.height; top += spacing) {
    pen.rect(0, Math.round(top), camera.width, 1);
  }
  fill(pen, "#ffffff08");
}

/** @param {Pen} pen */
function drawLanes(pen) {
  const width = LANE_WIDTH * camera.scale;
  pen.beginPath();
  for (const { waypoints } of scene.lanes) {
    waypoints.forEach(([x, , z], index) => pen[index === 0 ? "moveTo" : "lineTo"](...camera.pixel({ x, z })));
  }
  stroke(pen, "#e0c8940c", width * 1.35);
  stroke(pen, "#e0c89422", width);
  stroke(pen, "#e0c89440", 1, [2, 7]);
}

/** @returns {Label[]} */
export function laneLabels() {
  return scene.lanes.slice(0, MOST_LANE_NAMES).map(({ name, waypoints }) => {
    const a = waypoints[(waypoints.length - 1) >> 1];
    const b = waypoints[waypoints.length >> 1];
    const [before, after] = [waypoints[0], waypoints[waypoints.length - 1]];
    const across = Math.atan2(after[2] - before[2], after[0] - before[0]) + Math.PI / 2;
    const middle = { x: (a[0] + b[0]) / 2, z: (a[2] + b[2]) / 2 };
    // On the outer side of a lane that bends.
    const bulge =
      (middle.x - (before[0] + after[0]) / 2) * Math.cos(across) +
      (middle.z - (before[2] + after[2]) / 2) * Math.sin(across);
    const reach = (bulge < 0 ? -1 : 1) * (LANE_WIDTH * 0.7 + 14 / camera.scale);
    const place = { x: middle.x + Math.cos(across) * reach, z: middle.z + Math.sin(across) * reach };
    return { text: name, colour: "#a3b3a6", spots: () => [camera.pixel(place)] };
  });
}

/** @param {Pen} pen */
function drawBases(pen) {
  scene.bases.forEach(({ team, position: [x, , z] }) => {
    const colour = TEAM_COLOURS[team];
    const [left, top] = camera.pixel({ x, z });
    glow(pen, left, top, scene.baseRadius * 6 * camera.scale, colour, 0.16);
    circle(pen, left, top, scene.baseRadius * camera.scale);
    fill(pen, faded(colour, 0.12));
    stroke(pen, faded(colour, 0.6), 1.5, TEAM_DASHES[team]);
    if (camera.scale > 3) caption(pen, "base", left, top, colour);
  });
}

/**
 * @param {Pen} pen
 * @param {Obstacle} obstacle
 * @param {number} shift pixels to the right and down
 */
function traceObstacle(pen, [least, most, round, , , , , outline], shift) {
  if (outline.length > 0) {
    outline.forEach(([x, z], index) =>
      pen[index === 0 ? "moveTo" : "lineTo"](camera.left(x) + shift, camera.top(z) + shift),
    );
    return pen.closePath();
  }
  const left = camera.left(least[0]) + shift;
  const top = camera.top(most[2]) + shift;
  const width = (most[0] - least[0]) * camera.scale;
  const depth = (most[2] - least[2]) * camera.scale;
  pen.roundRect(left, top, width, depth, round ? width / 2 : 1);
}

/**
 * A point of its outline, or its middle.
 * @param {Obstacle} obstacle
 */
function spotOf([least, most, , , , , , outline]) {
  const [x, z] = outline[0] ?? [(least[0] + most[0]) / 2, (least[2] + most[2]) / 2];
  return { x, y: least[1], z };
}

/** @param {Obstacle} obstacle */
const footOf = (obstacle) => floorUnder(spotOf(obstacle), obstacle[3]);
/** @param {Obstacle} obstacle */
const heightOf = (obstacle) => Math.min(Math.max(obstacle[1][1] - footOf(obstacle), 0), TALLEST_SHADE);
/** @param {Obstacle} obstacle */
const isOverhead = (obstacle) => obstacle[0][1] - footOf(obstacle) >= scene.headroom;
/** @param {Obstacle} obstacle */
const comesOrGoes = ([, , , from, until]) => from > 0 || until >= 0;

/**
 * @param {Pen} pen
 * @param {Obstacle[]} standing
 * @param {number} tick
 * @param {number} cut
 */
function drawObstacles(pen, standing, tick, cut) {
  const isFaint = (/** @type {Obstacle} */ it) =>
    isOverhead(it) || isCovered({ ...spotOf(it), y: it[1][1] - 1.3 }, tick, cut);
  const shown = standing.filter(([least, most]) => {
    const reach = (most[0] - least[0] + most[2] - least[2]) * camera.scale + 60;
    return least[1] < cut && camera.shows(camera.left(least[0]), camera.top(least[2]), reach);
  });
  for (const obstacle of shown.filter((it) => !isFaint(it) && it[6] === 0)) {
    pen.beginPath();
    const reach = heightOf(obstacle) * SHADOW_SLANT * camera.scale;
    for (const share of shown.length < 2000 ? [0.25, 0.5, 0.75, 1] : [])
      traceObstacle(pen, obstacle, reach * share);
    fill(pen, "#00000050");
  }
  for (const obstacle of shown.sort((a, b) => a[1][1] - b[1][1])) {
    const changes = comesOrGoes(obstacle);
    pen.globalAlpha = isFaint(obstacle) ? 0.35 : 1;
    pen.beginPath();
    traceObstacle(pen, obstacle, 0);
    // One that stops only walking, or only sight, is an outline.
    if (obstacle[6] === 0) fill(pen, changes ? "#8a7648" : `hsl(207 11% ${28 + heightOf(obstacle) * 1.3}%)`);
    stroke(pen, changes ? "#d9c38a" : "#6f7c88", obstacle[6] === 0 ? 1 : 2.5, changes ? [3, 3] : undefined);
  }
  pen.globalAlpha = 1;
  const named = shown.filter(
    (obstacle) => obstacle[5] !== "" && (comesOrGoes(obstacle) || camera.scale > 14),
  );
  for (const [least, most, , , , name] of named.length <= 40 ? named : []) {
    caption(pen, name, camera.left((least[0] + most[0]) / 2), camera.top(most[2]) - 8, "#b9c2ca", 10);
  }
}

/** @param {Pen} pen */
function shadeOutOfBounds(pen) {
  const [least, most] = scene.bounds;
  const across = (/** @type {number} */ x) => Math.min(Math.max(camera.left(x), -2), camera.width + 2);
  const down = (/** @type {number} */ z) => Math.min(Math.max(camera.top(z), -2), camera.height + 2);
  const [left, right, top, bottom] = [across(least[0]), across(most[0]), down(most[2]), down(least[2])];
  polyline(pen, [
    [left, top],
    [left, bottom],
    [right, bottom],
    [right, top],
    [left, top],
  ]);
  stroke(pen, "#ffffff30", 2);
  pen.rect(-4, -4, camera.width + 8, camera.height + 8);
  fill(pen, Colour.void);
}

/**
 * @param {Pen} stagePen
 * @param {number} tick
 * @param {number} cut
 * @returns {boolean} whether it was drawn in a hurry, and wants another frame
 */
export function drawGround(stagePen, tick, cut) {
  const stands = scene.obstacles.map(([, , , from, until]) => from <= tick && (until < 0 || tick < until));
  const obstacles = stands.map(Number).join("");
  const view = [
    camera.x,
    camera.z,
    camera.scale,
    camera.width,
    camera.height,
    devicePixelRatio,
    cut,
    lastAtOrBefore(landTicks, tick),
  ].join();
  if (view !== groundCache.view || obstacles !== groundCache.obstacles || groundCache.hurried) {
    const hurried =
      (scene.heights !== null || groundCache.isSlow) && groundCache.view !== "" && view !== groundCache.view;
    Object.assign(groundCache, { view, obstacles, hurried });
    const pen = freshPen(groundCanvas, camera.width, camera.height);
    pen.fillStyle = scene.hasFloors ? Colour.void : Colour.ground;
    pen.fillRect(0, 0, camera.width, camera.height);
    if (scene.heights) drawRelief(pen, hurried);
    if (scene.hasFloors || shapes.length > 0) {
      const started = performance.now();
      drawFloors(pen, tick, cut, hurried);
      if (!hurried) groundCache.isSlow = performance.now() - started > SLOW_DRAWING;
    }
    drawGrid(pen);
    drawLanes(pen);
    drawBases(pen);
    shadeOutOfBounds(pen);
    drawObstacles(
      pen,
      scene.obstacles.filter((_, index) => stands[index]),
      tick,
      cut,
    );
  }
  stagePen.drawImage(groundCanvas, 0, 0, camera.width, camera.height);
  return groundCache.hurried;
}
