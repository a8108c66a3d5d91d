// The data in the page: the JSON that ../scene.cpp writes, and the tracks.
import { element } from "./dom.js";
import { Reader, lastAtOrBefore } from "./keys.js";
import { Field, Track } from "./track.js";

/**
 * @import { Goal, TargetRule } from "./phrases.js"
 *
 * @typedef {[x: number, y: number, z: number]} Triple
 * @typedef {[least: Triple, most: Triple]} Box
 * @typedef {[least: Triple, most: Triple, round: number, from: number, until: number, name: string, stops: number, outline: [x: number, z: number][]]} Obstacle
 *   `until` is -1 for one that stays. `stops` is 0 unless it stops only walking or only sight.
 * @typedef {[start: Triple, end: Triple, bothWays: number, from: number, until: number, name: string]} Link
 * @typedef {{liquid: boolean, seeThrough: boolean, height: number}} Material
 * @typedef {[tick: number, event: number, unit: number, type: number, team: number, other: number, detail: number, amount: number, x: number, z: number, point?: [x: number, z: number], name?: string]} ToldEvent
 * @typedef {[tick: number, since: number, unit: number, lapse: string, text: string, x: number, z: number]} Finding
 * @typedef {{name: string, keeper: string, kinds: string[], perSecond: number}} Counter `perSecond` is in thousandths.
 * @typedef {{targets: Record<number, TargetRule[]>, goals: Record<number, Goal[]>}} Mind
 *   By team, where 0 stands for any that is left out. A type has none if `set_table` has changed its lists.
 * @typedef {{x: number, z: number, cell: number, columns: number, rows: number, points: number[], thinned: boolean}} Heights
 * @typedef {{name: string, kind: string, flies?: boolean, swims?: boolean, mind?: Mind, personality?: number, aura?: string[], oneIn: number}} TypeFacts
 * @typedef {TypeFacts & {stats: Map<string, {key: number, value: number}>}} UnitType
 *
 * @typedef {object} Scene Ticks count from `firstTick`. Lists by team are in the order none, blue, red and the rest.
 * @property {string} title
 * @property {string[]} overrides
 * @property {string} seed
 * @property {number} tickRate
 * @property {number} firstTick
 * @property {number} length
 * @property {boolean} isOver
 * @property {number[]} winners the teams that have won: none in a draw
 * @property {boolean} cutShort
 * @property {number} gap the most ticks that thinning may have left between keys
 * @property {number} totalsGap the same for totals, and for counters that are no unit's
 * @property {number} journals whose are kept: 0 all, 1 heroes' and towers', 2 none
 * @property {boolean} hasLateStats a change by `set_stats` may show late
 * @property {number} behaviour
 * @property {boolean} hasEveryMoment
 * @property {boolean} hasEveryObstacle
 * @property {boolean} hasEveryLink
 * @property {Record<"teams" | "states" | "stats" | "events" | "goals" | "waits" | "verbs" | "refusals" | "limits" | "damageTypes" | "abilities" | "effects" | "items", string[]>} words
 * @property {(TypeFacts & {stats: [key: number, value: number][]})[]} types by handle, with shots first
 * @property {number} auraRadius 0 if `set_table` has changed it, since nothing tells when
 * @property {number} baseRadius
 * @property {number} maxSlope
 * @property {number} headroom
 * @property {Box} bounds
 * @property {Box} visited
 * @property {{team: number, position: Triple}[]} bases
 * @property {{name: string, waypoints: Triple[]}[]} lanes
 * @property {Heights | null} heights
 * @property {boolean} hasFloors the ground is a mesh or blocks
 * @property {number} shapeGrain metres that thinning has rounded a mesh to, or 0
 * @property {Material[]} materials by handle, less 1
 * @property {number} landCell blocks along the side of a cell, which shows one column of them
 * @property {number} landStopsAt the tick from which its changes were left out, or -1
 * @property {Obstacle[]} obstacles
 * @property {Link[]} links
 * @property {number[]} weatherChanges the first is to thunder
 * @property {ToldEvent[]} moments
 * @property {{kept: Finding[], count: number} | null} findings null without `--watch`
 * @property {Counter[]} counters by handle, with null for 0
 */

/** @param {string} id of an element that holds base 64 */
export function bytesIn(id) {
  const letters = atob(element(id).textContent ?? "");
  const bytes = new Uint8Array(letters.length);
  for (let index = 0; index < letters.length; index++) bytes[index] = letters.charCodeAt(index);
  return bytes;
}

/** @type {Scene} */
export const scene = JSON.parse(element("scene").textContent ?? "");

/** @type {UnitType[]} */
export const types = scene.types.map((type) => ({
  ...type,
  stats: new Map(type.stats.map(([key, value]) => [scene.words.stats[key], { key, value }])),
}));

function readTracks() {
  const reader = new Reader(bytesIn("tracks"));
  const all = [];
  /** @type {Map<string, Track>} */
  const named = new Map();
  while (!reader.done) {
    const track = new Track(reader, types);
    const namesake = named.get(track.name);
    if (namesake) namesake.sharesName = track.sharesName = true;
    else if (track.name) named.set(track.name, track);
    all.push(track);
  }
  return all.sort((a, b) => a.id - b.id);
}

const everyTrack = readTracks();
export const shots = everyTrack.filter((track) => track.type.kind === "shot");
/** In id order. */
export const units = everyTrack.filter((track) => track.type.kind !== "shot");
export const unitsById = new Map(units.map((unit) => [unit.id, unit]));
export const typesInUse = new Set(units.map((unit) => unit.type));

/** @param {number} tick */
export function unitsAt(tick) {
  return units.filter((unit) => unit.existsAt(tick));
}

/**
 * @param {Track} unit
 * @param {number} tick
 */
export function stateOf(unit, tick) {
  return scene.words.states[unit.get(Field.state, tick)];
}

/**
 * The unit that a field such as `target` names, if it is there and in the page.
 * @param {Track} unit
 * @param {number} field
 * @param {number} tick
 */
export function related(unit, field, tick) {
  const other = unitsById.get(unit.get(field, tick));
  return other?.existsAt(tick) ? other : undefined;
}

/** @param {Track} unit */
export const keepsJournal = ({ type }) =>
  scene.journals === 0 || (scene.journals === 1 && ["hero", "tower"].includes(type.kind));

/** @param {number} tick */
export function thundersAt(tick) {
  return lastAtOrBefore(scene.weatherChanges, tick) % 2 === 0;
}

/**
 * The height of the ground, or any other value that is given for each point of the height map.
 * @param {number} x
 * @param {number} z
 */
export function groundAt(x, z, points = scene.heights?.points) {
  const map = scene.heights;
  if (!map || !points) return 0;
  const across = Math.min(Math.max((x - map.x) / map.cell, 0), map.columns - 1);
  const along = Math.min(Math.max((z - map.z) / map.cell, 0), map.rows - 1);
  const column = Math.floor(across);
  const row = Math.floor(along);
  const near = row * map.columns + column;
  const far = row + 1 < map.rows ? near + map.columns : near;
  const next = column + 1 < map.columns ? 1 : 0;
  const low = points[near] + (points[near + next] - points[near]) * (across - column);
  const high = points[far] + (points[far + next] - points[far]) * (across - column);
  return low + (high - low) * (along - row);
}
