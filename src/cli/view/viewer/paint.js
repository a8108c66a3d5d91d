// Colours and strokes. The hues follow Okabe and Ito's set for colour-blind readers, and none is the only
// sign of anything: blue is round and solid, red is angular and dashed.
import { scene } from "./scene.js";

/** @import { Pen } from "./dom.js" */

export const Colour = Object.freeze({
  void: "#0d1116",
  ground: "#1b2d27",
  ink: "#0b0f13",
  text: "#e8edf2",
  muted: "#9aa8b7",
  rule: "#27313d",
  accent: "#f0e442",
  wolf: "#d5dbe1",
  aggressive: "#e585b8",
  pacifist: "#3fd0a4",
  monster: "#a9b04e",
  herd: "#cdb48c",
  ruin: "#66717c",
  link: "#e9d8a6",
  hurt: "#ff7b72",
  heal: "#7ee2a8",
  spell: "#d9c2ff",
  way: "#8ff0e4",
});

/** For the teams after red. One that has such a name gets that colour, and the rest take what is left in turn. */
const SPARE_COLOURS = new Map([
  ["green", "#3fc46f"],
  ["gold", "#ecd64a"],
  ["purple", "#b48cf2"],
  ["pink", "#f291c0"],
  ["teal", "#35d6cb"],
  ["brown", "#b9875a"],
  ["lime", "#b9e769"],
  ["white", "#f7f7f2"],
]);

/**
 * A light colour, whose hue is far from those of the numbers near it.
 * @param {number} number
 */
export function spareColour(number) {
  const hue = number * 0.381966; // in turns: the golden angle
  const light = (/** @type {number} */ third) =>
    Math.round(180 + 70 * Math.cos(2 * Math.PI * (hue - third / 3)));
  return `#${[0, 1, 2].map((third) => light(third).toString(16)).join("")}`;
}

function teamColours() {
  const names = scene.words.teams.slice(3).map((name) => name.toLowerCase().replace(/^yellow$/, "gold"));
  const unclaimed = [...SPARE_COLOURS].filter(([name]) => !names.includes(name)).map(([, colour]) => colour);

  let taken = 0;
  return [
    "#d5dbe1",
    "#56b4e9",
    "#f58a3c",
    ...names.map((name) => SPARE_COLOURS.get(name) ?? unclaimed[taken++] ?? spareColour(taken)),
  ];
}

/**
 * One for each team. The first is for no team, and the others come round again if they run out.
 * @template T
 * @param {T[]} styles
 */
export const byTeam = (styles) =>
  scene.words.teams.map((_name, team) => styles[team && 1 + ((team - 1) % (styles.length - 1))]);

export const TEAM_COLOURS = teamColours();
export const TEAM_SIGNS = byTeam(["■", "●", "◆", "▲", "⬢", "▼"]);
export const TEAM_DASHES = byTeam([[1, 4], [], [5, 4], [9, 3, 2, 3], [2, 2], [12, 4]]);
export const TURN = Math.PI * 2;
/** Metres that a shadow lies to the east, and to the south, for each metre of height. */
export const SHADOW_SLANT = 0.16;

/** @param {number} pixels */
export const font = (pixels, weight = 500) => `${weight} ${pixels}px Inter, system-ui, sans-serif`;

/**
 * @param {string} colour as #rrggbb
 * @param {number} opacity from 0 to 1
 */
export function faded(colour, opacity) {
  return (
    colour +
    Math.round(opacity * 255)
      .toString(16)
      .padStart(2, "0")
  );
}

/**
 * Begins a path.
 * @param {Pen} pen
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 */
export function circle(pen, x, y, radius) {
  pen.beginPath();
  pen.arc(x, y, Math.max(radius, 0), 0, TURN);
}

/**
 * Begins a path.
 * @param {Pen} pen
 * @param {[x: number, y: number][]} points
 */
export function polyline(pen, points) {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
}

/**
 * @param {Pen} pen
 * @param {string | CanvasGradient} colour
 */
export function fill(pen, colour) {
  pen.fillStyle = colour;
  pen.fill();
}

/**
 * @param {Pen} pen
 * @param {string} colour
 * @param {number[]} [dashes]
 */
export function stroke(pen, colour, width = 1, dashes) {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  if (dashes) pen.setLineDash(dashes);
  pen.stroke();
  if (dashes) pen.setLineDash([]);
}

/**
 * A soft light that fades to nothing at `radius`.
 * @param {Pen} pen
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 * @param {string} colour
 * @param {number} opacity at the centre
 */
export function glow(pen, x, y, radius, colour, opacity) {
  const light = pen.createRadialGradient(x, y, 0, x, y, radius);
  light.addColorStop(0, faded(colour, opacity));
  light.addColorStop(1, faded(colour, 0));
  circle(pen, x, y, radius);
  fill(pen, light);
}

/**
 * Centred text with a dark edge, which reads on any ground.
 * @param {Pen} pen
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @param {string} colour
 */
export function caption(pen, text, x, y, colour, pixels = 11) {
  pen.font = font(pixels);
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.strokeStyle = faded(Colour.ink, 0.8);
  pen.lineWidth = 3;
  pen.strokeText(text, x, y);
  pen.fillStyle = colour;
  pen.fillText(text, x, y);
}
