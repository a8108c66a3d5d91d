// Blows and healing on the stage, and what the selected unit is up to: who hurts it, and the way that it goes.
import { camera } from "./camera.js";
import { deathOf, eventOf, recentOf, sumOf } from "./hurts.js";
import { Colour, circle, faded, fill, polyline, stroke } from "./paint.js";
import { player } from "./player.js";
import { destinationOf } from "./reasons.js";
import { related, scene, unitsById } from "./scene.js";
import { Field } from "./track.js";
import { figure } from "./wording.js";

/**
 * @import { Pen } from "./dom.js"
 * @import { Label } from "./labels.js"
 * @import { Pose } from "./poses.js"
 */

const NUMBER_SECONDS = 0.8;
const WINCE_SECONDS = 0.2;
const ARROW_SECONDS = 1.5;
const NUMBERS_FROM_SCALE = 12; // pixels to a metre; farther out, only heroes and the selected unit have them

/**
 * A ring round a unit that has just been hurt.
 * @param {Pen} pen
 * @param {Pose} pose
 * @param {number} tick
 * @returns {Label[]} what it lost and gained on the last ticks that it did
 */
export function drawHurt(pen, { unit, type, left, top, size }, tick) {
  const change = unit.latest(Field.hp, tick);
  if (change && change.value < change.before && change.age < WINCE_SECONDS * scene.tickRate) {
    circle(pen, left, top, size * 1.2);
    stroke(pen, Colour.hurt, 2);
  }
  if (camera.scale < NUMBERS_FROM_SCALE && type.kind !== "hero" && unit !== player.selected) return [];
  const span = NUMBER_SECONDS * scene.tickRate;
  const lately = unit.journal.between(tick - span, tick);
  return /** @type {const} */ ([
    ["damage", "−", Colour.hurt, 1],
    ["heal", "+", Colour.heal, -1],
  ]).flatMap(([event, sign, colour, side]) => {
    const last = lately.findLast((entry) => eventOf(entry) === event);
    if (!last) return [];
    const amount = sumOf(lately.filter((entry) => entry.sort === last.sort && entry.tick === last.tick));
    const done = (tick - last.tick) / span;
    return {
      text: sign + figure(amount < 10 ? amount : Math.round(amount)),
      colour,
      opacity: Math.min((1 - done) * 3, 1),
      spots: (half) =>
        [-size, size + 10].flatMap((drop) =>
          [side, -side].map(
            (way) =>
              /** @type {[number, number]} */ ([
                left + way * (size * 1.3 + half + 6),
                top + drop - done * 12,
              ]),
          ),
        ),
    };
  });
}

/**
 * @param {Pen} pen
 * @param {[number, number]} from
 * @param {Pick<Pose, "left" | "top" | "size">} victim
 */
export function drawHurtArrow(pen, from, { left, top, size }) {
  if (Math.hypot(from[0] - left, from[1] - top) < size + 8) return;
  const angle = Math.atan2(from[1] - top, from[0] - left);
  /** @type {(turn: number, reach: number) => [number, number]} */
  const out = (turn, reach) => [
    left + Math.cos(angle) * size + Math.cos(angle + turn) * reach,
    top + Math.sin(angle) * size + Math.sin(angle + turn) * reach,
  ];
  polyline(pen, [from, out(0, 3)]);
  stroke(pen, faded(Colour.hurt, 0.85), 1.5);
  polyline(pen, [out(0, 1), out(0.4, 10), out(-0.4, 10)]);
  fill(pen, Colour.hurt);
}

/**
 * An arrow from each that has just hurt it. Once it is dead, from where each stood when it died.
 * @param {Pen} pen
 * @param {Pose} pose
 * @param {number} tick
 */
export function drawAttackers(pen, pose, tick) {
  const death = deathOf(pose.unit, tick);
  const hits = recentOf(pose.unit, tick, "damage").filter(
    (hit) => death || tick - hit.tick < ARROW_SECONDS * scene.tickRate,
  );
  for (const id of new Set(hits.map((hit) => hit.other))) {
    const place = unitsById.get(id)?.path.at(death?.tick ?? tick);
    if (place) drawHurtArrow(pen, camera.pixel(place), pose);
  }
}

/**
 * A line with a dot at each corner, and a ring at its end.
 * @param {Pen} pen
 * @param {[number, number][]} pixels
 */
export function drawWay(pen, pixels) {
  polyline(pen, pixels);
  stroke(pen, faded(Colour.ink, 0.6), 4);
  stroke(pen, Colour.way, 1.5);
  pixels.slice(1).forEach((pixel, index) => {
    const isEnd = index === pixels.length - 2;
    circle(pen, ...pixel, isEnd ? 4 : 2.5);
    fill(pen, isEnd ? Colour.ink : Colour.way);
    if (isEnd) stroke(pen, Colour.way, 2);
  });
}

/**
 * Its path, and a line to whom it flees or approaches.
 * @param {Pen} pen
 * @param {Pose} pose
 * @param {number} tick
 */
export function drawIntent(pen, { unit, place }, tick) {
  const corners = unit.journal.cornersAt(tick);
  const destination = destinationOf(unit, tick);
  const spots = corners.length > 0 ? corners : destination ? [destination] : [];
  if (spots.length > 0)
    drawWay(
      pen,
      [place, ...spots].map((spot) => camera.pixel(spot)),
    );
  const loose = [corners.length > 0 && destination && [corners[corners.length - 1], destination]];
  const other = related(unit, Field.goalOther, tick);
  for (const ends of [...loose, other && [place, other.path.at(tick)]]) {
    if (!ends) continue;
    polyline(
      pen,
      ends.map((spot) => camera.pixel(spot)),
    );
    stroke(pen, Colour.way, 1.5, [1, 5]);
  }
}
