// The selected unit: why it does what it does, what has hurt it, and its stats.
import { canvasNamed, element, setText } from "./dom.js";
import { paintIcon, unitGlyph } from "./glyphs.js";
import { postOf, rangesOf } from "./guides.js";
import { RECENT_SECONDS, deathOf, deedRows, recentOf, sourceRows, sumOf } from "./hurts.js";
import { TEAM_COLOURS } from "./paint.js";
import { player } from "./player.js";
import { poseOf } from "./poses.js";
import { reasonsOf } from "./reasons.js";
import { keepsJournal, scene } from "./scene.js";
import { showRows, unitCell } from "./sheet.js";
import { countersOf } from "./totals.js";
import { Field, Holding, describeType } from "./track.js";
import { TEAM_NAMES, clockAt, coordinates, figure, secondsText, titleOf } from "./wording.js";

/**
 * @import { Pose } from "./poses.js"
 * @import { Row } from "./sheet.js"
 * @import { Track } from "./track.js"
 */

/**
 * @param {Pose} pose
 * @param {number} tick
 * @returns {Row[]}
 */
function factsOf({ unit, type, place, height }, tick) {
  const get = (/** @type {number} */ field) => unit.get(field, tick);
  const stat = (/** @type {string} */ name) => unit.stat(name, tick);
  const unlessZero = (/** @type {number} */ value, suffix = "") => (value ? figure(value) + suffix : "");
  const post = postOf(unit, tick);
  const isHero = type.kind === "hero";
  const effects = unit
    .effects(tick)
    .map(({ handle, stacks }) => scene.words.effects[handle] + (stacks > 1 ? ` × ${stacks}` : ""));
  return [
    ["Effects", effects.join(", ")],
    ["Owner", unitCell(get(Field.owner))],
    ["Leader", unitCell(get(Field.leader))],
    ["Followers", unlessZero(get(Field.followers))],
    ["Level", isHero ? `${get(Field.level)} (${figure(get(Field.xp))} XP)` : ""],
    ["Gold", isHero ? figure(get(Field.gold)) : ""],
    ["Damage", unlessZero(stat("damage"))],
    ["Attacks a second", stat("damage") > 0 ? figure(stat("attack_speed")) : ""],
    ["Armour", unlessZero(stat("armour"))],
    ["Magic resist", unlessZero(stat("magic_resist"))],
    [
      "Move speed",
      (type.flies || type.swims) && type.kind === "boid" ? "" : unlessZero(stat("move_speed"), " m/s"),
    ],
    ["Position", `≈ ${coordinates(place.x, place.y, place.z)}`],
    ["Height", type.flies ? `≈ ${coordinates(height)} m` : ""],
    ["Post", post ? coordinates(post.x, post.z) : ""],
  ];
}

/**
 * @param {Track} unit
 * @param {number} tick
 * @returns {Row[]}
 */
function abilityRows(unit, tick) {
  const held = [...unit.holdings(Holding.cooldown)].filter(([, channel]) => channel.at(tick) !== 0);
  return held.map(([handle, channel]) => {
    const left = Math.floor(channel.at(tick) / 2) - 1 - Math.floor(tick);
    const canPay = channel.at(tick) % 2 === 1;
    return [
      scene.words.abilities[handle],
      left > 0 ? `in ${secondsText(left)}` : canPay ? "ready" : "cannot pay",
    ];
  });
}

/**
 * A part with a heading, which is hidden while it has no rows.
 * @param {string} id of its <dl>
 * @param {Row[]} rows
 */
function showPart(id, rows) {
  showRows(id, rows);
  /** @type {HTMLElement} */ (element(id).parentElement).hidden = element(id).children.length === 0;
}

/**
 * @param {Track} unit
 * @param {number} tick
 */
function showPast(unit, tick) {
  const death = deathOf(unit, tick);
  const span = `in ${death ? "its" : "the"} last ${RECENT_SECONDS} s`;
  element("recap").hidden = !death;
  if (death) {
    const verb = unit.type.kind === "tower" ? "Destroyed" : "Killed";
    setText(
      element("recap"),
      `${verb}${death.other ? ` by ${titleOf(death.other)}` : ""} at ${clockAt(death.tick)}`,
    );
  }
  for (const [id, event, word] of /** @type {const} */ ([
    ["unit-hurts", "damage", "Hurt"],
    ["unit-heals", "heal", "Healed"],
  ])) {
    const entries = recentOf(unit, tick, event);
    setText(element(`${id}-title`), `${word} ${span}`);
    setText(element(`${id}-sum`), figure(sumOf(entries)));
    showPart(id, sourceRows(entries));
  }
  showPart("unit-deeds", deedRows(unit, tick));
  element("no-journal").hidden = keepsJournal(unit);
}

export function showInspector() {
  const { selected: unit, tick } = player;
  element("inspector").hidden = !unit;
  if (!unit) return;
  const exists = unit.existsAt(tick);
  const pose = poseOf(unit, Math.min(Math.max(tick, unit.first), unit.last + 0.99));
  const lane = scene.lanes[unit.lane - 1]?.name;
  const sort = [describeType(unit.type), pose.team ? TEAM_NAMES[pose.team] : "", lane, `id ${unit.id}`];
  setText(element("unit-name"), unit.title);
  setText(element("unit-sort"), sort.filter(Boolean).join(" · "));
  paintIcon(canvasNamed("portrait"), unitGlyph({ ...pose, angle: undefined }), 38);
  Object.assign(element("unit-health").style, {
    width: `${exists ? unit.health(tick) * 100 : 0}%`,
    background: TEAM_COLOURS[pose.team],
  });

  const points = (/** @type {number} */ field) => figure(unit.get(field, tick) / 1000);
  /** @type {Row} */
  const absence =
    tick < unit.first ? ["Appears at", clockAt(unit.first)] : ["Gone since", clockAt(unit.last + 1)];
  const ifThere = (/** @type {Row[]} */ rows) => (exists ? rows : []);
  showRows("unit-life", [exists ? ["Health", `${points(Field.hp)} / ${points(Field.maxHp)}`] : absence]);
  showPart("unit-why", ifThere(reasonsOf(unit, tick)));
  showPast(unit, tick);
  showPart(
    "unit-counters",
    ifThere(countersOf(unit, tick).map(({ name, amount }) => [name, figure(amount)])),
  );
  showPart("unit-abilities", ifThere(abilityRows(unit, tick)));
  showPart("unit-facts", ifThere(factsOf(pose, tick)));
  showPart(
    "unit-ranges",
    ifThere(rangesOf(unit, tick).map(({ name, metres }) => [name, `${figure(metres)} m`])),
  );
  showPart(
    "unit-stats",
    ifThere([...unit.type.stats.keys()].map((name) => [name, figure(unit.stat(name, tick))])),
  );
}
