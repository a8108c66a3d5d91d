// Values over time, read from the bytes that ../keys.cpp writes. Ticks count from the page's start.

export const STEPS_PER_METRE = 32;

/** @typedef {{x: number, y: number, z: number}} Point */

export class Reader {
  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
    this.at = 0;
  }

  get done() {
    return this.at >= this.bytes.length;
  }

  whole() {
    let number = 0;
    for (let weight = 1; ; weight *= 128) {
      const byte = this.bytes[this.at++];
      if (byte < 128) return number + byte * weight;
      number += (byte - 128) * weight;
    }
  }

  signed() {
    const number = this.whole();
    return number % 2 === 0 ? number / 2 : -(number + 1) / 2;
  }

  /** @param {number} length */
  take(length) {
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }
}

/**
 * The index of the last of some rising ticks that is at most `tick`, or -1.
 * @param {number[]} ticks
 * @param {number} tick
 */
export function lastAtOrBefore(ticks, tick) {
  let low = 0;
  let high = ticks.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (ticks[middle] <= tick) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** A whole number that starts at 0 and holds its value between keys. */
export class Channel {
  /** @type {number[]} */ ticks = [];
  /** @type {number[]} */ values = [];

  /** @param {Reader} reader */
  constructor(reader) {
    for (let left = reader.whole(), tick = 0, value = 0; left > 0; left--) {
      this.ticks.push((tick += reader.whole()));
      this.values.push((value += reader.signed()));
    }
  }

  /** @param {number} tick */
  at(tick) {
    const index = lastAtOrBefore(this.ticks, tick);
    return index < 0 ? 0 : this.values[index];
  }

  /**
   * The latest key: its value, the one before that, and how many ticks ago it was.
   * @param {number} tick
   */
  latest(tick) {
    const index = lastAtOrBefore(this.ticks, tick);
    if (index < 0) return undefined;
    const value = this.values[index];
    return { value, before: index > 0 ? this.values[index - 1] : value, age: tick - this.ticks[index] };
  }
}

/** A position that goes straight from key to key, except that it waits for a jump. */
export class Path {
  /** @type {number[]} */ ticks = [];
  /** @type {boolean[]} */ jumps = [];
  /** @type {number[]} x, y and z of each key, in metres */ places = [];

  /** @param {Reader} reader */
  constructor(reader) {
    const steps = [0, 0, 0];
    for (let left = reader.whole(), tick = 0; left > 0; left--) {
      const head = reader.whole();
      this.ticks.push((tick += Math.floor(head / 2)));
      this.jumps.push(head % 2 === 1);
      for (let axis = 0; axis < 3; axis++)
        this.places.push((steps[axis] += reader.signed()) / STEPS_PER_METRE);
    }
  }

  /**
   * @param {number} tick
   * @returns {Point}
   */
  at(tick) {
    const { ticks, places } = this;
    const from = Math.max(lastAtOrBefore(ticks, tick), 0);
    const holds = from + 1 === ticks.length || this.jumps[from + 1] || tick < ticks[from];
    const share = holds ? 0 : (tick - ticks[from]) / (ticks[from + 1] - ticks[from]);
    const a = from * 3;
    const b = holds ? a : a + 3;
    return {
      x: places[a] + (places[b] - places[a]) * share,
      y: places[a + 1] + (places[b + 1] - places[a + 1]) * share,
      z: places[a + 2] + (places[b + 2] - places[a + 2]) * share,
    };
  }

  /**
   * The tick nearest to `wanted` that is reached from `tick` with no jump on the way.
   * @param {number} tick
   * @param {number} wanted
   */
  unbroken(tick, wanted) {
    const { ticks, jumps } = this;
    const here = lastAtOrBefore(ticks, tick);
    for (let key = here; key >= 0 && ticks[key] > wanted; key--) if (jumps[key]) return ticks[key];
    for (let key = here + 1; key < ticks.length && ticks[key] <= wanted; key++) {
      if (jumps[key]) return Math.max(ticks[key - 1], tick);
    }
    return wanted;
  }
}
