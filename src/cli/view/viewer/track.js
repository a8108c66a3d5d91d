// The life of one unit or shot, as ../track.cpp writes it. It is decoded when first asked about.
import { Channel, Path, Reader } from "./keys.js";

/** @import { UnitType } from "./scene.js" */

export const Field = Object.freeze({
  hp: 0,
  maxHp: 1,
  state: 2,
  team: 3,
  target: 4,
  owner: 5,
  leader: 6,
  followers: 7,
  flags: 8,
  heading: 9,
  radius: 10,
  swing: 11,
  cue: 12,
  level: 13,
  gold: 14,
  xp: 15,
  order: 16,
  postX: 17,
  postZ: 18,
  firstStat: 32,
  firstEffect: 256,
});
export const SHELTERED_FLAG = 64;
export const GUARD_ORDER = 2;
export const HEADINGS_PER_TURN = 32;
const STAT_STEPS = 10000;
const utf8 = new TextDecoder("utf-8", { ignoreBOM: true });

export class Track {
  /** @type {{path: Path, channels: Map<number, Channel>} | undefined} */
  #decoded;
  #body;

  /**
   * @param {Reader} reader
   * @param {UnitType[]} types
   */
  constructor(reader, types) {
    this.id = reader.whole();
    this.type = types[reader.whole()];
    this.lane = reader.whole();
    this.first = reader.whole();
    this.last = this.first + reader.whole();
    const nameLength = reader.whole();
    const bodyLength = reader.whole();
    this.name = nameLength > 0 ? utf8.decode(reader.take(nameLength)) : "";
    this.#body = reader.take(bodyLength);
    /** Whether other units have its name, as those of a `count` do. */
    this.sharesName = false;
  }

  #decode() {
    if (this.#decoded) return this.#decoded;
    const reader = new Reader(this.#body);
    const path = new Path(reader);
    /** @type {Map<number, Channel>} */
    const channels = new Map();
    while (!reader.done) channels.set(reader.whole(), new Channel(reader));
    return (this.#decoded = { path, channels });
  }

  get path() {
    return this.#decode().path;
  }

  /** What to call it. */
  get title() {
    if (this.name && !this.sharesName) return this.name;
    return `${this.name || describeType(this.type)} #${this.id}`;
  }

  /** @param {number} tick */
  existsAt(tick) {
    return tick >= this.first && tick < this.last + 1;
  }

  /**
   * @param {number} field
   * @param {number} tick
   */
  get(field, tick) {
    return this.#decode().channels.get(field)?.at(tick) ?? 0;
  }

  /**
   * @param {number} field
   * @param {number} tick
   */
  latest(field, tick) {
    return this.#decode().channels.get(field)?.latest(tick);
  }

  /**
   * From 0 to 1.
   * @param {number} tick
   */
  health(tick) {
    return this.get(Field.hp, tick) / (this.get(Field.maxHp, tick) || 1);
  }

  /**
   * In the table's units; 0 for a stat that its kind lacks.
   * @param {string} name
   * @param {number} tick
   */
  stat(name, tick) {
    const stat = this.type.stats.get(name);
    return stat ? stat.value + this.get(Field.firstStat + stat.key, tick) / STAT_STEPS : 0;
  }

  /**
   * The handles of the effects on it.
   * @param {number} tick
   */
  effects(tick) {
    const handles = [];
    for (const [field, channel] of this.#decode().channels) {
      if (field >= Field.firstEffect && channel.at(tick) !== 0) handles.push(field - Field.firstEffect);
    }
    return handles;
  }
}

/**
 * "melee minion", "pacifist wolf", "hero".
 * @param {UnitType} type
 */
export function describeType(type) {
  return type.name === type.kind || type.kind === "monster" || type.name === "crystal"
    ? type.name
    : `${type.name} ${type.kind}`;
}
