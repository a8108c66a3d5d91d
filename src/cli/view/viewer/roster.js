// The list of notable units, the count of the rest, and the key to the shapes.
import { append, element, setText, syncList } from "./dom.js";
import { SURFACE_COLOURS } from "./floors.js";
import {
  LEVEL_STATES,
  SIGNS,
  auraGlyph,
  crownGlyph,
  paintIcon,
  postGlyph,
  stateGlyph,
  teamGlyph,
  unitGlyph,
  wallGlyph,
} from "./glyphs.js";
import { patches } from "./land.js";
import { levelBox } from "./level.js";
import { drawLink } from "./links.js";
import { TEAM_COLOURS, polyline, stroke } from "./paint.js";
import { player, reveal } from "./player.js";
import { ceiling, isFallen } from "./poses.js";
import { contourStep } from "./relief.js";
import { scene, types, typesInUse } from "./scene.js";
import { Sort, shapes } from "./shapes.js";
import { isNotable } from "./stage.js";
import { Field } from "./track.js";
import { TEAM_NAMES, figure } from "./wording.js";

/**
 * @import { Glyph } from "./glyphs.js"
 * @import { Pose } from "./poses.js"
 * @import { Track } from "./track.js"
 */

const MOST_ROWS = 40;
const MOST_TYPES_IN_KEY = 16;
/** @type {Map<Track, HTMLElement>} */
const rosterRows = new Map();

/**
 * @param {HTMLElement} row
 * @param {Track} unit
 */
function buildRosterRow(row, unit) {
  const button = append(row, "button");
  append(button, "canvas");
  append(button, "span", "name", unit.title);
  append(button, "span", "note");
  append(append(button, "div", "meter"), "div");
  button.addEventListener("click", () => reveal(unit));
}

/**
 * Within the list alone, since on a narrow screen the page would scroll away from the stage.
 * @param {Element} row
 */
function scrollToRow(row) {
  const list = element("roster-section");
  const [inner, outer] = [row.getBoundingClientRect(), list.getBoundingClientRect()];
  list.scrollTop += Math.max(inner.bottom - outer.bottom + 6, 0) + Math.min(inner.top - outer.top - 6, 0);
}

/** @param {Pose} pose */
function updateRosterRow(pose) {
  const { unit, type, team, level, state } = pose;
  const button = rosterRows.get(unit)?.querySelector("button");
  if (!button) return;
  const [icon, , note, meter] = button.children;
  const followers = unit.get(Field.followers, player.tick);
  const look = [team, level, isFallen(pose), state === "asleep"].join();
  if (button.dataset.look !== look)
    paintIcon(/** @type {HTMLCanvasElement} */ (icon), unitGlyph({ type, team, level, state }));
  button.dataset.look = look;
  const isSelected = unit === player.selected;
  if (isSelected && button.ariaCurrent !== "true") scrollToRow(button);
  button.ariaCurrent = String(isSelected);
  setText(note, followers > 0 ? `leads ${figure(followers)}` : state);
  Object.assign(/** @type {HTMLElement} */ (meter.firstElementChild).style, {
    width: `${unit.health(player.tick) * 100}%`,
    background: TEAM_COLOURS[team],
  });
}

/** @param {Pose[]} poses */
function censusOf(poses) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const pose of poses)
    if (!isFallen(pose)) counts.set(pose.type.kind, (counts.get(pose.type.kind) ?? 0) + 1);
  const plural = (/** @type {string} */ kind) => ({ hero: "heroes", wolf: "wolves" })[kind] ?? `${kind}s`;
  const parts = [...counts]
    .sort()
    .map(([kind, count]) => `${figure(count)} ${count === 1 ? kind : plural(kind)}`);
  if (parts.length === 0) return "There are no units now.";
  return parts.join(" · ") + (types.some((type) => type.oneIn > 1) ? " shown" : "");
}

/** @param {Pose[]} poses */
export function showRoster(poses) {
  const listed = poses.filter((pose) => isNotable(pose, player.tick)).slice(0, MOST_ROWS);
  syncList(
    element("roster"),
    rosterRows,
    listed.map((pose) => pose.unit),
    buildRosterRow,
  );
  listed.forEach(updateRosterRow);
  setText(element("census"), censusOf(poses));
}

/**
 * @param {string} colour
 * @param {number[]} shifts of each slanting line
 * @returns {Glyph}
 */
const linesGlyph = (colour, shifts) => (pen, x, y, radius) => {
  for (const shift of shifts) {
    polyline(pen, [
      [x + shift - 3, y + radius * 0.7],
      [x + shift + 3, y - radius * 0.7],
    ]);
    stroke(pen, colour, 1.5);
  }
};

/**
 * @param {number} sort
 * @param {0 | 1} end the lowest or the highest
 * @returns {Glyph}
 */
const surfaceGlyph = (sort, end) => (pen, x, y, radius) => {
  pen.fillStyle = `rgb(${SURFACE_COLOURS[sort].slice(end * 3, end * 3 + 3).join()})`;
  pen.fillRect(x - radius, y - radius, radius * 2, radius * 2);
};

function levelLegend() {
  /** @type {Map<string, Glyph>} */
  const entries = new Map();
  if (levelBox) {
    entries.set(`floor at ${figure(Math.round(levelBox.darkest))} m`, surfaceGlyph(Sort.floor, 0));
    entries.set(`floor at ${figure(Math.round(levelBox.most[1]))} m`, surfaceGlyph(Sort.floor, 1));
    entries.set("floor below", (...place) => {
      surfaceGlyph(Sort.floor, 1)(...place);
      linesGlyph("#00000070", [-3, 3])(...place);
    });
    entries.set("cut through", surfaceGlyph(Sort.section, 1));
  }
  const has = (/** @type {number} */ sort) => patches.size > 0 || shapes.some((shape) => shape.sort === sort);
  if (has(Sort.liquid)) entries.set("liquid", surfaceGlyph(Sort.liquid, 1));
  if (has(Sort.solid)) entries.set(patches.size > 0 ? "fence" : "solid", surfaceGlyph(Sort.solid, 1));
  if (patches.size > 0) entries.set("asleep", stateGlyph("asleep"));
  if (scene.links.length > 0) {
    entries.set("link", (pen, x, y) => drawLink(pen, [x - 7, y], [x + 5, y], false));
    entries.set("on a link", stateGlyph("link"));
  }
  return entries;
}

/** Only what this world has. */
export function showLegend() {
  const inUse = types.filter((type) => typesInUse.has(type));
  const has = (/** @type {string} */ kind) => inUse.some((type) => type.kind === kind);
  const { units: alive, towerHealth } = scene.totals;
  const teams = [...TEAM_NAMES.keys()].filter(
    (team) => team > 0 && (alive[team].some(Boolean) || towerHealth[team].some(Boolean)),
  );
  /** @type {Map<string, Glyph>} */
  const entries = new Map();
  for (const team of teams) entries.set(`${TEAM_NAMES[team]} team`, teamGlyph(team));
  // A flying boid's colour shows its height, so those share their entries.
  const birds = inUse.filter(({ kind, flies }) => flies && kind === "boid");
  const [flier] = birds;
  for (const type of inUse.filter((each) => !birds.includes(each)).slice(0, MOST_TYPES_IN_KEY)) {
    const sided = ["minion", "tower", "hero"].includes(type.kind);
    const glyph = unitGlyph({ type, team: sided ? (teams[0] ?? 0) : 0 });
    const shrink = type.kind !== "minion" ? 1 : type.name === "siege" ? 0.8 : 0.6;
    const name = type.kind === "tower" && type.name !== "crystal" ? "tower" : type.name;
    entries.set(type.kind === "wolf" ? `${name} wolf` : name, (pen, x, y, radius) =>
      glyph(pen, x, y, radius * shrink),
    );
  }
  if (flier) {
    entries.set("flies low", unitGlyph({ type: flier, team: 0, altitude: 0 }));
    entries.set(`flies at ${figure(ceiling)} m`, unitGlyph({ type: flier, team: 0, altitude: 1 }));
  }
  if (has("wolf") || has("boid")) entries.set("leader", crownGlyph);
  if (has("wolf"))
    for (const state of SIGNS.keys())
      if (!LEVEL_STATES.includes(state)) entries.set(state, stateGlyph(state));
  if (has("wolf")) entries.set("post", postGlyph);
  if (inUse.some((type) => type.aura?.length)) entries.set("aura", auraGlyph);
  if (scene.obstacles.length > 0) entries.set("obstacle", wallGlyph);
  if (scene.heights) {
    entries.set("too steep", linesGlyph("#a08268", [-4, 0, 4]));
    entries.set(`${figure(contourStep)} m of rise`, linesGlyph("#6d7b6a", [0]));
  }
  for (const [name, glyph] of [...entries, ...levelLegend()]) {
    const row = append(element("legend"), "li");
    paintIcon(append(row, "canvas"), glyph, 20);
    append(row, "span", "", name);
  }
}
