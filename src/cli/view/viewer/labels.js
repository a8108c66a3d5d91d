// Words on the stage. No two overlap, and each covers as few units as it can. A name that could be taken for
// another's stands off, with a line to its own unit.
import { camera } from "./camera.js";
import { Colour, TURN, caption, faded, font, polyline, stroke } from "./paint.js";
import { player } from "./player.js";

/**
 * @import { Pen } from "./dom.js"
 * @import { Pose } from "./poses.js"
 * @import { Track } from "./track.js"
 *
 * @typedef {object} Label
 * @property {string} text
 * @property {string} colour
 * @property {(half: number) => [left: number, top: number][]} spots the best first, for half its width
 * @property {number} [opacity]
 * @property {Pose} [pose] whose name it is
 */

const LONGEST_NAME = 28; // letters
const LINE_HEIGHT = 13;
const BAR_ROOM = 8; // pixels over a unit, for its health bar
const NEAR_SPOTS = 4; // a name's first spots, which need no line
const FAR_REACHES = [20, 38]; // pixels
const NEARBY = 80; // pixels, beyond its width, within which a name could cover a unit
const FAR_TURNS = [2, 6, 1, 3, 5, 7, 0, 4].map((eighths) => (eighths * TURN) / 8);
const CLEAR_MARGIN = 6; // pixels by which a name with no line is nearer to its own unit than to another with one
const FAR_COST = 1.5; // in units covered, as is the next
const STICKINESS = 3; // that a name may come to cover, during play, before it moves
/** @type {Map<Track, number>} The spot that each name had in the last frame. */
const lastSpots = new Map();

/**
 * @param {Pose} pose
 * @param {string} [floor] "above" or "below", if it is not on the floor that shows
 * @returns {Label}
 */
export function nameLabel(pose, floor) {
  const { unit, type, state, height, left, top, size } = pose;
  const letters = [...(unit.name || unit.title)];
  let text = letters.slice(0, LONGEST_NAME).join("") + (letters.length > LONGEST_NAME ? "…" : "");
  if (type.kind === "wolf" && camera.scale > 9) text += ` · ${state}`;
  if (type.flies) text += ` · ${Math.round(height)} m up`;
  else if (floor) text += ` · ${floor}`;
  const isSelected = unit === player.selected;
  const reach = size * 1.3 + (isSelected ? 6 : 0);
  return {
    text,
    pose,
    colour: isSelected ? Colour.accent : floor ? Colour.muted : Colour.text,
    spots: (half) => [
      [left, top + reach + 9],
      [left + reach + half + 5, top],
      [left - reach - half - 5, top],
      [left, top - reach - 18],
      ...FAR_REACHES.flatMap((far) =>
        FAR_TURNS.map((angle) => {
          const [x, y] = [Math.cos(angle), Math.sin(angle)];
          return /** @type {[number, number]} */ ([
            left + x * (reach + far + half),
            top + y * (reach + far + 6),
          ]);
        }),
      ),
    ],
  };
}

/**
 * The point of a label's box that is nearest to a unit, and how far that is from its glyph.
 * @param {[number, number]} spot
 * @param {number} half
 * @param {Pose} pose
 */
function edgeTowards([left, top], half, pose) {
  const x = Math.min(Math.max(pose.left, left - half), left + half);
  const y = Math.min(Math.max(pose.top, top - LINE_HEIGHT / 2), top + LINE_HEIGHT / 2);
  return { x, y, gap: Math.hypot(pose.left - x, pose.top - y) - pose.size };
}

/**
 * @param {Pen} pen
 * @param {[number, number]} spot
 * @param {number} half
 * @param {Pose} pose
 * @param {string} colour
 */
function drawLeaderLine(pen, spot, half, pose, colour) {
  const { x, y, gap } = edgeTowards(spot, half, pose);
  const share = gap / (gap + pose.size);
  polyline(pen, [
    [x, y],
    [x + (pose.left - x) * share, y + (pose.top - y) * share],
  ]);
  stroke(pen, faded(Colour.ink, 0.6), 3);
  stroke(pen, colour, 1);
}

/**
 * @param {Pen} pen
 * @param {Label[]} labels the most important first; one that finds no room is left out
 * @param {Pose[]} poses
 */
export function drawLabels(pen, labels, poses) {
  /** @type {{left: number, top: number, half: number}[]} */
  const taken = [];
  const named = labels.flatMap(({ pose }) => pose ?? []);
  if (!player.playing) lastSpots.clear();
  for (const { text, colour, spots, opacity = 1, pose } of labels) {
    pen.font = font(11);
    const half = pen.measureText(text).width / 2 + 2;
    const places = spots(half);
    const reach = (pose?.size ?? 0) * 2 + half * 2 + NEARBY;
    const nearby = pose
      ? poses.filter((other) => Math.hypot(other.left - pose.left, other.top - pose.top) < reach + other.size)
      : poses;
    const costOf = (/** @type {[number, number]} */ spot, /** @type {number} */ index) => {
      const [left, top] = spot;
      const meets = (/** @type {{left: number, top: number}} */ other, across = 0, down = 0) =>
        Math.abs(other.left - left) < half + across && Math.abs(other.top - top) < LINE_HEIGHT / 2 + down;
      if (taken.some((other) => meets(other, other.half, LINE_HEIGHT / 2))) return Infinity;
      const covered = nearby.filter((other) =>
        meets({ left: other.left, top: other.top - BAR_ROOM / 2 }, other.size, other.size + BAR_ROOM / 2),
      ).length;
      if (!pose) return covered;
      const own = edgeTowards(spot, half, pose).gap + CLEAR_MARGIN;
      const misleads = named.some((other) => other !== pose && edgeTowards(spot, half, other).gap < own);
      if (misleads && index < NEAR_SPOTS) return Infinity;
      const isCut = left < half || left > camera.width - half || !camera.shows(left, top, -LINE_HEIGHT / 2);
      const penalties =
        (index < NEAR_SPOTS ? 0 : FAR_COST) + (misleads ? 1 : 0) + (isCut ? 2 * STICKINESS : 0);
      return covered + penalties - (lastSpots.get(pose.unit) === index ? STICKINESS : 0);
    };
    const costs = places.map(costOf);
    const best = costs.indexOf(Math.min(...costs));
    if (costs[best] === Infinity) continue;
    const [left, top] = places[best];
    taken.push({ left, top, half });
    if (pose) lastSpots.set(pose.unit, best);
    if (pose && best >= NEAR_SPOTS) drawLeaderLine(pen, places[best], half, pose, colour);
    pen.globalAlpha = opacity;
    caption(pen, text, left, top, colour);
    pen.globalAlpha = 1;
  }
}
