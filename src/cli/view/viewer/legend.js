// The key to the shapes on the stage.
import { drawSkillShot } from "./action.js";
import { drawHurtArrow, drawWay } from "./blows.js";
import { append, element } from "./dom.js";
import { drawArea, drawLightning, flashesInUse } from "./flashes.js";
import { SURFACE_COLOURS } from "./floors.js";
import {
  WOLF_STATES,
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
import { typeMarks } from "./looks.js";
import { Colour, TEAM_COLOURS, circle, polyline, stroke } from "./paint.js";
import { ceiling } from "./poses.js";
import { contourStep } from "./relief.js";
import { scene, shots, types, typesInUse, units, unitsById } from "./scene.js";
import { Sort, shapes } from "./shapes.js";
import { teamsInUse } from "./totals.js";
import { Field, Holding } from "./track.js";
import { TEAM_NAMES, figure } from "./wording.js";

/**
 * @import { Glyph } from "./glyphs.js"
 * @import { UnitType } from "./scene.js"
 */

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

/**
 * Only those with abilities are asked, since that decodes their tracks.
 * @param {string} state
 */
function isEverIn(state) {
  const casters = new Set(
    scene.moments.filter(([, code]) => scene.words.events[code] === "cast").map(([, , id]) => id),
  );
  return [...casters].some((id) =>
    unitsById.get(id)?.everHas(Field.state, scene.words.states.indexOf(state)),
  );
}

/** What passes: states that have a badge, and what actions do. */
function actionLegend() {
  /** @type {Map<string, Glyph>} */
  const entries = new Map();
  const colour = TEAM_COLOURS[teamsInUse[0] ?? 0];
  const goals = [...typesInUse].flatMap((type) => Object.values(type.mind?.goals ?? {}).flat());
  if (goals.some((goal) => goal.do === "flee")) entries.set("flee", stateGlyph("flee"));
  for (const state of ["cast", "dash"]) if (isEverIn(state)) entries.set(state, stateGlyph(state));
  if (flashesInUse.has("cast") && shots.some((shot) => shot.get(Field.isSkillShot, shot.first)))
    entries.set("skill shot", (pen, x, y) => drawSkillShot(pen, [x - 5, y], [x + 3, y], 4, colour));
  if (flashesInUse.has("area")) entries.set("area", (...place) => drawArea(...place, colour));
  if (flashesInUse.has("chain"))
    entries.set("chain", (pen, x, y) => drawLightning(pen, [x - 8, y + 4], [x + 8, y - 4], Colour.spell));
  if (flashesInUse.has("signal")) entries.set("signal", stateGlyph("signal"));
  if (scene.findings?.count) entries.set("lapse", stateGlyph("lapse"));
  if (units.length === 0) return entries;
  if (units.some((unit) => unit.type.kind === "hero" && unit.holdings(Holding.effect).size > 0)) {
    entries.set("has an effect", (pen, x, y, radius) => {
      circle(pen, x, y, radius);
      stroke(pen, Colour.text, 1.5, [0.1, 4]);
    });
  }
  entries.set("path", (pen, x, y) =>
    drawWay(pen, [
      [x - 8, y + 3],
      [x + 4, y - 2],
    ]),
  );
  entries.set("hurt by", (pen, x, y) => drawHurtArrow(pen, [x - 9, y], { left: x + 9, top: y, size: 0 }));
  return entries;
}

/**
 * A designer's own type has its kind too, if its name is another entry's.
 * @param {UnitType[]} listed
 * @param {Map<string, Glyph>} signs the rest of the key
 */
function typeLegend(listed, signs) {
  /** @type {Map<string, Glyph>} */
  const entries = new Map();
  const firstOfType = new Map(units.toReversed().map((unit) => [unit.type, unit]));
  const nameOf = (/** @type {UnitType} */ type) =>
    type.kind === "tower" && type.name !== "crystal" && !typeMarks.has(type) ? "tower" : type.name;
  for (const type of listed) {
    const example = firstOfType.get(type);
    const team = example?.get(Field.team, example.first) ?? 0;
    const glyph = unitGlyph({ type, team: type.kind === "wolf" ? 0 : team });
    const isOwn = typeMarks.has(type);
    const shrink = type.kind !== "minion" || isOwn ? 1 : type.name === "siege" ? 0.8 : 0.6;
    const name = nameOf(type);
    const isShared =
      signs.has(name) || (isOwn && listed.some((other) => other !== type && nameOf(other) === name));
    const label = type.kind === "wolf" || isShared ? `${name} ${type.kind}` : name;
    if (!entries.has(label)) entries.set(label, (pen, x, y, radius) => glyph(pen, x, y, radius * shrink));
  }
  return entries;
}

/** Only what this world has. */
export function showLegend() {
  const inUse = types.filter((type) => typesInUse.has(type));
  const has = (/** @type {string} */ kind) => inUse.some((type) => type.kind === kind);
  /** @type {Map<string, Glyph>} */
  const entries = new Map();
  // A built-in flying boid's colour shows its height, so those share their entries.
  const birds = inUse.filter((type) => type.flies && type.kind === "boid" && !typeMarks.has(type));
  const [flier] = birds;
  for (const [kind, name, state] of [
    ["tower", "ruin", "destroyed"],
    ["monster", "dead monster", "dead"],
    ["hero", "dead hero", "dead"],
  ]) {
    const type = inUse.find((each) => each.kind === kind);
    const team = kind === "monster" ? 0 : (teamsInUse[0] ?? 0);
    if (type) entries.set(name, unitGlyph({ type, team, state }));
  }
  if (flier) {
    entries.set("flies low", unitGlyph({ type: flier, team: 0, altitude: 0 }));
    entries.set(`flies at ${figure(ceiling)} m`, unitGlyph({ type: flier, team: 0, altitude: 1 }));
  }
  if (has("wolf") || has("boid")) entries.set("leader", crownGlyph);
  if (has("wolf")) for (const state of WOLF_STATES) entries.set(state, stateGlyph(state));
  if (has("wolf")) entries.set("post", postGlyph);
  if (inUse.some((type) => type.aura?.length)) entries.set("aura", auraGlyph);
  if (scene.obstacles.length > 0) entries.set("obstacle", wallGlyph);
  if (scene.heights) {
    entries.set("too steep", linesGlyph("#a08268", [-4, 0, 4]));
    entries.set(`${figure(contourStep)} m of rise`, linesGlyph("#6d7b6a", [0]));
  }
  const teams = new Map(teamsInUse.map((team) => [`${TEAM_NAMES[team]} team`, teamGlyph(team)]));
  const signs = new Map([...entries, ...actionLegend(), ...levelLegend()]);
  const others = inUse.filter((type) => !birds.includes(type));
  for (const [name, glyph] of [...teams, ...typeLegend(others, signs), ...signs]) {
    const row = append(element("legend"), "li");
    paintIcon(append(row, "canvas"), glyph, 20);
    append(row, "span", "", name);
  }
}
