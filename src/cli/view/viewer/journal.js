// What has been done to one unit or asked of it, and the paths that it has had, as ../journal.cpp writes them.
import { Reader, STEPS_PER_METRE, lastAtOrBefore } from "./keys.js";

/**
 * @typedef {{tick: number, sort: number, other: number, amount: number, detail: number}} Entry
 *   `sort` is a type of event, or FIRST_ORDER plus a verb. A `move` has x and z, in steps, as the last two.
 * @typedef {{x: number, z: number}} Spot
 * @typedef {{spot: Spot, next?: Corner, left: number}} Corner `left` counts it and those after it.
 */

export const FIRST_ORDER = 128;

export class Journal {
  /** @type {Entry[]} */ entries = [];
  /** @type {number[]} */ #entryTicks = [];
  /** @type {(Corner | undefined)[]} Paths share their ends. */ #paths = [];
  /** @type {number[]} */ #pathTicks = [];

  /**
   * @param {Uint8Array} entries
   * @param {Uint8Array} paths
   */
  constructor(entries, paths) {
    for (let reader = new Reader(entries), tick = 0; !reader.done;) {
      this.#entryTicks.push((tick += reader.whole()));
      const [sort, other] = [reader.whole(), reader.whole()];
      this.entries.push({ tick, sort, other, amount: reader.signed(), detail: reader.signed() });
    }
    for (let reader = new Reader(paths), tick = 0; !reader.done;) {
      this.#pathTicks.push((tick += reader.whole()));
      let next = this.#paths.at(-1);
      const shared = reader.whole();
      while (next && next.left > shared) next = next.next;
      const spots = Array.from({ length: reader.whole() }, () => ({
        x: reader.signed() / STEPS_PER_METRE,
        z: reader.signed() / STEPS_PER_METRE,
      }));
      for (const spot of spots.reverse()) next = { spot, next, left: (next?.left ?? 0) + 1 };
      this.#paths.push(next);
    }
  }

  /**
   * The entries after one tick, up to and with another.
   * @param {number} after
   * @param {number} until
   */
  between(after, until) {
    const place = (/** @type {number} */ tick) => lastAtOrBefore(this.#entryTicks, tick) + 1;
    return this.entries.slice(place(after), place(until));
  }

  /**
   * The latest entries that pass a test, the latest first.
   * @param {number} tick
   * @param {number} most
   * @param {(entry: Entry) => boolean} passes
   */
  latest(tick, most, passes) {
    const found = [];
    for (let index = lastAtOrBefore(this.#entryTicks, tick); index >= 0 && found.length < most; index--) {
      if (passes(this.entries[index])) found.push(this.entries[index]);
    }
    return found;
  }

  /**
   * Those that it has yet to walk to, the next one first.
   * @param {number} tick
   */
  cornersAt(tick) {
    const spots = [];
    for (let corner = this.#paths[lastAtOrBefore(this.#pathTicks, tick)]; corner; corner = corner.next) {
      spots.push(corner.spot);
    }
    return spots;
  }
}
