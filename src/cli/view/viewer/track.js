// The life of one unit or shot, as ../track.cpp writes it. It is decoded when first asked about.
import { Journal } from "./journal.js";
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
  goal: 19,
  goalNumber: 20,
  targetRule: 21,
  goalOther: 22,
  waitsFor: 23,
  waitEnds: 24,
  hasDestination: 25,
  destinationX: 26,
  destinationZ: 27,
  leftAlone: 28,
  play: 29,
  command: 30,
  queued: 31,
  isSkillShot: 32,
  firstStat: 64,
  firstHandle: 256,
});
/** From `firstHandle`, fields go by handle and then by these. */
export const Holding = Object.freeze({ effect: 0, counter: 1, cooldown: 2, count: 3 });
export const Play = Object.freeze({ playing: 1, retreating: 2 });
export const SHELTERED_FLAG = 64;
export const GUARD_ORDER = 2;
export const HEADINGS_PER_TURN = 32;
const STAT_STEPS = 10000;
const utf8 = new TextDecoder("utf-8", { ignoreBOM: true });

export class Track {
  /** @type {{path: Path, channels: Map<number, Channel>, holdings: Map<number, Channel>[], journal: [Uint8Array, Uint8Array]} | undefined} */
  #decoded;
  /** @type {Journal | undefined} */
  #journal;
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
    /** @type {[Uint8Array, Uint8Array]} */
    const journal = [reader.take(reader.whole()), reader.take(reader.whole())];
    /** @type {Map<number, Channel>} */
    const channels = new Map();
    const holdings = Array.from({ length: Holding.count }, () => new Map());
    while (!reader.done) {
      const [field, channel] = [reader.whole(), new Channel(reader)];
      const held = field - Field.firstHandle;
      if (held < 0) channels.set(field, channel);
      else holdings[held % Holding.count].set(Math.floor(held / Holding.count), channel);
    }
    return (this.#decoded = { path, channels, holdings, journal });
  }

  get journal() {
    return (this.#journal ??= new Journal(...this.#decode().journal));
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
   * @param {number} field
   * @param {number} value other than 0
   */
  everHas(field, value) {
    return this.#decode().channels.get(field)?.values.includes(value) ?? false;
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
   * By handle.
   * @param {number} sort one of Holding
   */
  holdings(sort) {
    return this.#decode().holdings[sort];
  }

  /**
   * Those on it.
   * @param {number} tick
   */
  effects(tick) {
    const all = [...this.holdings(Holding.effect)].map(([handle, channel]) => ({
      handle,
      stacks: channel.at(tick),
    }));
    return all.filter(({ stacks }) => stacks > 0);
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
