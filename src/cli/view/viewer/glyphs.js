// The shape of each sort of unit, the same on the stage and in the panels. Shapes reach about 10 from 0, 0.
import { freshPen } from "./dom.js";
import { typeMarks } from "./looks.js";
import { Colour, TEAM_COLOURS, byTeam, circle, fill, font, stroke } from "./paint.js";

/**
 * @import { Pen } from "./dom.js"
 * @import { UnitType } from "./scene.js"
 *
 * @typedef {object} Look
 * @property {UnitType} type
 * @property {number} team
 * @property {string} [state]
 * @property {number} [angle] clockwise from the right
 * @property {number} [level]
 * @property {number} [altitude] from 0 on the ground to 1 for the highest flier
 */

const ROUND = new Path2D("M10 0A10 10 0 1 1-10 0A10 10 0 1 1 10 0Z");
const SQUARE = new Path2D("M-8.5-8.5H8.5V8.5H-8.5Z");
const DIAMOND = new Path2D("M0-12 12 0 0 12-12 0Z");
const PEAK = new Path2D("M-3-12H3L12.5 5 10 9.5H-10L-12.5 5Z");
const HEXAGON = new Path2D("M0-11.5 10-5.7V5.7L0 11.5-10 5.7V-5.7Z");
const WEDGE = new Path2D("M-3 12H3L12.5-5 10-9.5H-10L-12.5-5Z");
const TEAM_SHAPES = byTeam([SQUARE, ROUND, DIAMOND, PEAK, HEXAGON, WEDGE]);
const TURRET = new Path2D("M-5-6H-2.6V-3.8H-1.2V-6H1.2V-3.8H2.6V-6H5V-1.5L3.2 0 4 6H-4L-3.2 0-5-1.5Z");
const GEM = new Path2D("M-3.5-5H3.5L6.5-1.2 0 6.5-6.5-1.2Z");
const CROSS = new Path2D("M-4-4 4 4M4-4-4 4");
const SKULL = new Path2D("M-9-1A9 9 0 0 1 9-1V4L5 6V10H-5V6L-9 4Z");
const SKULL_EYES = new Path2D("M-6-2H-1.5V2.5H-6ZM1.5-2H6V2.5H1.5Z");
const DART = new Path2D("M11 0-8 8-4 0-8-8Z");
const DROP = new Path2D("M12 0C6 5 2 7-3 7A7 7 0 0 1-3-7C2-7 6-5 12 0Z");
const FISH = new Path2D("M12 0C8 6 0 6-5 1.5L-11 6V-6L-5-1.5C0-6 8-6 12 0Z");
const BEAST = new Path2D("M-9-11-4-7.5H4L9-11 10-2Q10 10 0 10Q-10 10-10-2Z");
const NOSE = new Path2D("M17 0 11.5 4V-4Z");
const CROWN = new Path2D("M-9 6-10-6-4.5-1 0-8 4.5-1 10-6 9 6Z");
const MUZZLE = new Path2D("M-2 5H2L0 7.8Z");

/** Pricked ears, a bristling ruff and drooping ears. */
const WOLF_FACES = {
  normal: {
    colour: Colour.wolf,
    head: new Path2D("M-8-11-3-5.5H3L8-11 9 1 3.5 6.5 2 10H-2L-3.5 6.5-9 1Z"),
    eyes: new Path2D("M-3.6-.8V.4M3.6-.8V.4"),
  },
  aggressive: {
    colour: Colour.aggressive,
    head: new Path2D(
      "M-10-12-3-6 0-9 3-6 10-12 8.5-4 13-2 8.5 1 11.5 5.5 4.5 6 0 12-4.5 6-11.5 5.5-8.5 1-13-2-8.5-4Z",
    ),
    eyes: new Path2D("M-5.5-2-2.2.6M5.5-2 2.2.6"),
  },
  pacifist: {
    colour: Colour.pacifist,
    head: new Path2D(
      "M0-8.5C10-9.5 13-2 12 3C11 6 8 5 7.5 2.5C7 8 4 10 0 10C-4 10-7 8-7.5 2.5C-8 5-11 6-12 3C-13-2-10-9.5 0-8.5Z",
    ),
    eyes: new Path2D("M-5 0Q-3.4-2-1.8 0M5 0Q3.4-2 1.8 0"),
  },
};

/** Drawn as lines. */
const SIGNS = new Map(
  Object.entries({
    follow: "M-5-4-1 0-5 4M1-4 5 0 1 4",
    chase: "M-5 0H5M1-4 5 0 1 4",
    attack: "M-4.5-4.5 4.5 4.5M4.5-4.5-4.5 4.5M-5 1.5-1.5 5M5 1.5 1.5 5",
    return: "M-2-5.5-5-2.5-2 .5M-5-2.5H1.5A3.5 3.5 0 0 1 1.5 4.5H-2",
    flee: "M0-5.5V1.5M0 5.3V5.5",
    sit: "M-2.5-4V4M2.5-4V4",
    guard: "M0-5.5 4.5-4V0Q4.5 4 0 6Q-4.5 4-4.5 0V-4Z",
    anxious: "M2-6-3 .5H3L-2 6",
    link: "M-3-6V6M3-6V6M-3-2.2H3M-3 2.2H3",
    asleep: "M-4-4H4L-4 4H4",
    cast: "M0-6V6M-5.2-3 5.2 3M-5.2 3 5.2-3",
    dash: "M-5-3.5H2M-3 0H5M-5 3.5H2",
    signal: "M-3.5 6V-5.5L5-2.5-3.5 1",
    refused: "M-4-4 4 4M4-4-4 4",
    lapse: "M0-5.5V1.5M0 5.3V5.5",
  }).map(([state, lines]) => [state, new Path2D(lines)]),
);

/** Those of the states that show on any kind of unit. */
export const BADGED_STATES = ["link", "asleep", "cast", "dash", "flee"];
export const WOLF_STATES = ["follow", "chase", "attack", "return", "flee", "sit", "guard", "anxious"];
const LEAST_LETTERED = 4.5; // pixels of radius; on a smaller glyph letters would be a smudge

/** From the ground up. It brightens steadily, so it reads without its hues. */
export const ALTITUDE_COLOURS = Array.from({ length: 12 }, (_, step) => {
  return `hsl(${268 - step * 3} ${45 + step * 4}% ${63 + step * 3.1}%)`;
});

/** @param {number} altitude from 0 to 1 */
export const altitudeColour = (altitude) =>
  ALTITUDE_COLOURS[Math.round(altitude * (ALTITUDE_COLOURS.length - 1))];

/**
 * A designer's own personality looks like the one whose stored id it has.
 * @param {UnitType} type
 */
function faceOf(type) {
  return Object.values(WOLF_FACES)[type.personality ?? 0] ?? WOLF_FACES.normal;
}

/** @param {Look} look */
export function colourOf({ type, team, state, altitude = 0.6 }) {
  if (state === "asleep") return Colour.ruin;
  const own = typeMarks.get(type)?.colour;
  if (type.kind === "wolf") return own ?? faceOf(type).colour;
  if (team !== 0) return TEAM_COLOURS[team];
  if (own && type.kind !== "hero" && type.kind !== "tower") return own;
  if (type.kind === "boid") return type.flies ? altitudeColour(altitude) : Colour.herd;
  return type.kind === "monster" ? Colour.monster : TEAM_COLOURS[0];
}

/**
 * @param {Pen} pen
 * @param {Path2D} shape
 * @param {string} colour
 * @param {string} edge
 */
function solid(pen, shape, colour, edge = Colour.ink, width = 3) {
  if (width > 0) outline(pen, shape, edge, width);
  pen.fillStyle = colour;
  pen.fill(shape);
}

/**
 * @param {Pen} pen
 * @param {Path2D} shape
 * @param {string} colour
 * @param {number} width
 */
function outline(pen, shape, colour, width) {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke(shape);
}

/**
 * @param {Pen} pen
 * @param {string} letters
 * @param {string} colour
 * @param {number} size
 */
function inscribe(pen, letters, colour, size) {
  Object.assign(pen, {
    font: font(size, 700),
    textAlign: "center",
    textBaseline: "middle",
    fillStyle: colour,
  });
  pen.fillText(letters, 0, size * 0.06, 16);
}

/**
 * Letters in a disc at the upper left, for a glyph whose middle is taken.
 * @param {Pen} pen
 * @param {string} letters
 */
function pinLetters(pen, letters) {
  if (!letters) return;
  pen.save();
  pen.transform(0.58, 0, 0, 0.58, -10, -7);
  solid(pen, ROUND, Colour.text);
  inscribe(pen, letters, Colour.ink, 16);
  pen.restore();
}

/** @type {Record<string, (pen: Pen, look: Look, colour: string, letters: string) => void>} */
const PAINTERS = {
  minion(pen, { type, team }, colour, letters) {
    solid(pen, TEAM_SHAPES[team], colour, Colour.ink, 4);
    if (letters) return inscribe(pen, letters, Colour.ink, 14);
    if ((type.stats.get("attack_range")?.value ?? 0) < 3) return;
    circle(pen, 0, 0, 4);
    fill(pen, Colour.ink);
  },
  tower(pen, { type, team, state }, colour, letters) {
    if (state === "destroyed") {
      pen.scale(0.7, 0.7);
      solid(pen, TEAM_SHAPES[team], "#1b2228", Colour.ruin, 2.5);
      return outline(pen, CROSS, Colour.ruin, 2);
    }
    if (team === 2) pen.scale(1.05, 1.05);
    solid(pen, TEAM_SHAPES[team], "#121920", colour, 2.6);
    if (team === 2) pen.scale(0.85, 0.85);
    const ownColour = type.stats.get("damage")?.value ? typeMarks.get(type)?.colour : undefined;
    if (letters) return inscribe(pen, letters, ownColour ?? Colour.muted, 12);
    solid(pen, type.name === "crystal" ? GEM : TURRET, colour, colour, 0);
  },
  hero(pen, { team, level, angle }, colour, letters) {
    if (angle !== undefined) {
      pen.rotate(angle);
      solid(pen, NOSE, Colour.text, Colour.ink, 2);
      pen.rotate(-angle);
    }
    outline(pen, TEAM_SHAPES[team], Colour.ink, 5.5);
    solid(pen, TEAM_SHAPES[team], colour, "#ffffff", 3);
    inscribe(pen, level ? String(level) : "H", Colour.ink, 11);
    pinLetters(pen, letters);
  },
  monster(pen, { type }, colour, letters) {
    if (typeMarks.has(type)) {
      solid(pen, BEAST, colour);
      return inscribe(pen, letters, Colour.ink, 14);
    }
    solid(pen, SKULL, colour);
    solid(pen, SKULL_EYES, Colour.ink, Colour.ink, 0);
  },
  wolf(pen, { type, team }, colour, letters) {
    const face = faceOf(type);
    solid(pen, face.head, colour);
    outline(pen, face.eyes, Colour.ink, 1.8);
    solid(pen, MUZZLE, Colour.ink, Colour.ink, 0);
    pinLetters(pen, letters);
    if (team === 0) return;
    pen.transform(0.3, 0, 0, 0.3, -8, 8);
    solid(pen, TEAM_SHAPES[team], TEAM_COLOURS[team], Colour.ink, 8);
  },
  boid(pen, { type, angle = -Math.PI / 4, team }, colour, letters) {
    pen.rotate(angle);
    solid(pen, type.flies ? DART : type.swims ? FISH : DROP, colour, Colour.ink, type.flies ? 1.6 : 2.5);
    pen.rotate(-angle);
    // A flock's colour tells its type, unless it is its team's.
    if (team !== 0) pinLetters(pen, letters);
  },
};

/**
 * Draws with the origin at x, y and 10 units to `radius` pixels.
 * @param {Pen} pen
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 * @param {() => void} draw
 */
function drawScaled(pen, x, y, radius, draw) {
  pen.save();
  pen.transform(radius / 10, 0, 0, radius / 10, x, y);
  draw();
  pen.restore();
}

/** @typedef {(pen: Pen, x: number, y: number, radius: number) => void} Glyph */

/**
 * @param {Look} look
 * @returns {Glyph}
 */
export const unitGlyph = (look) => (pen, x, y, radius) =>
  drawScaled(pen, x, y, radius, () => {
    if (look.state === "dead") return outline(pen, CROSS, colourOf(look), 2.5);
    const letters = radius >= LEAST_LETTERED ? typeMarks.get(look.type)?.letters : "";
    PAINTERS[look.type.kind](pen, look, colourOf(look), letters ?? "");
  });

/**
 * @param {string} state
 * @returns {Glyph}
 */
export const stateGlyph = (state) => (pen, x, y, radius) => {
  const sign = SIGNS.get(state);
  if (!sign) return;
  const colour =
    state === "lapse" ? Colour.hurt : state === "flee" || state === "anxious" ? Colour.accent : "";
  drawScaled(pen, x, y, radius, () => {
    solid(pen, ROUND, colour || "#2f3c4a", Colour.ink, 2);
    outline(pen, sign, colour ? Colour.ink : "#ffffff", 2.2);
  });
};

/**
 * @param {number} team
 * @returns {Glyph}
 */
export const teamGlyph = (team) => (pen, x, y, radius) =>
  drawScaled(pen, x, y, radius * 0.45, () => solid(pen, TEAM_SHAPES[team], TEAM_COLOURS[team]));

/** @type {Glyph} */
export const crownGlyph = (pen, x, y, radius) =>
  drawScaled(pen, x, y, radius, () => solid(pen, CROWN, Colour.accent, Colour.ink, 4));

/** @type {Glyph} */
export const postGlyph = (pen, x, y, radius) =>
  drawScaled(pen, x, y, radius, () => {
    solid(pen, new Path2D("M-5 9V-9L7-4.5-3 0V9Z"), Colour.text);
  });

/** @type {Glyph} */
export function auraGlyph(pen, x, y, radius) {
  circle(pen, x, y, radius);
  fill(pen, `${Colour.pacifist}2b`);
  stroke(pen, `${Colour.pacifist}b0`, 1.5);
}

/** @type {Glyph} */
export const wallGlyph = (pen, x, y, radius) =>
  drawScaled(pen, x, y, radius * 0.7, () => solid(pen, SQUARE, "#56626d", "#8a97a3"));

/**
 * Fills a small canvas of a panel.
 * @param {HTMLCanvasElement} canvas
 * @param {Glyph} glyph
 */
export function paintIcon(canvas, glyph, side = 22) {
  glyph(freshPen(canvas, side, side), side / 2, side / 2, side * 0.33);
}
