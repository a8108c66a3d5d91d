// The list of every unit, with heroes first, and how many there are.
import { append, element, setText } from "./dom.js";
import { paintIcon, unitGlyph } from "./glyphs.js";
import { TEAM_COLOURS } from "./paint.js";
import { player, reveal } from "./player.js";
import { isFallen, poseOf } from "./poses.js";
import { Rows, searchFor } from "./rows.js";
import { types } from "./scene.js";
import { isNotable } from "./stage.js";
import { Field, describeType } from "./track.js";
import { TEAM_NAMES, figure } from "./wording.js";

/**
 * @import { Pose } from "./poses.js"
 * @import { Track } from "./track.js"
 */

const unitSearch = /** @type {HTMLInputElement} */ (element("unit-search"));
/** @type {Track | undefined} The one that the list was last scrolled for. */
let markedUnit;

/** @type {Rows<Track>} */
const rosterRows = new Rows(element("roster"), (button, unit) => {
  append(button, "canvas");
  append(button, "span", "name", unit.title).title = unit.title;
  append(append(button, "div", "meter"), "div");
  append(button, "span", "note");
  button.addEventListener("click", () => reveal(unit));
});

/**
 * @param {HTMLElement} button
 * @param {Track} unit
 */
function updateRosterRow(button, unit) {
  const pose = poseOf(unit, player.tick);
  const { type, team, level, state } = pose;
  const [icon, , meter, note] = button.children;
  const followers = unit.get(Field.followers, player.tick);
  const look = [team, level, isFallen(pose), state === "asleep"].join();
  if (button.dataset.look !== look)
    paintIcon(/** @type {HTMLCanvasElement} */ (icon), unitGlyph({ type, team, level, state }));
  button.dataset.look = look;
  button.ariaCurrent = String(unit === player.selected);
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
  const isFound = searchFor(unitSearch.value);
  /** @type {Track[][]} Heroes, those with a name on the stage, towers and the rest. */
  const groups = [[], [], [], []];
  for (const pose of poses) {
    const { unit, type, team, state } = pose;
    if (
      unitSearch.value &&
      !isFound([unit.title, describeType(type), type.kind, TEAM_NAMES[team], state].join(" "))
    )
      continue;
    groups[type.kind === "hero" ? 0 : isNotable(pose, player.tick) ? 1 : type.kind === "tower" ? 2 : 3].push(
      unit,
    );
  }
  const listed = groups.flat();
  const wanted = player.selected && player.selected !== markedUnit ? listed.indexOf(player.selected) : -1;
  markedUnit = player.selected;
  rosterRows.show(listed, updateRosterRow, wanted);
  const whole = figure(poses.length);
  setText(element("unit-count"), unitSearch.value ? `${figure(listed.length)} of ${whole}` : whole);
  setText(element("census"), censusOf(poses));
}
