// A world's blocks over time, read from the bytes that ../land.cpp writes.
import { Reader, lastAtOrBefore } from "./keys.js";
import { bytesIn, scene } from "./scene.js";

/**
 * @import { Material } from "./scene.js"
 * @typedef {{bottom: number, top: number, material: Material}} Run
 * @typedef {{column: number, columns: number, row: number, rows: number, bytes: Uint8Array}} Change
 */

export const PATCH_SIDE = 16; // cells

class Patch {
  /** @type {number[]} */ ticks = [];
  /** @type {Change[]} */ changes = [];
  /** @type {Run[][]} */ #cells = [];
  #applied = 0;

  /**
   * @param {number} column of its first cell
   * @param {number} row
   */
  constructor(column, row) {
    this.column = column;
    this.row = row;
  }

  /**
   * Row by row, each with its runs from the bottom up. One that was never loaded is missing.
   * @param {number} tick
   */
  cellsAt(tick) {
    const count = lastAtOrBefore(this.ticks, tick) + 1;
    if (count < this.#applied) [this.#cells, this.#applied] = [[], 0];
    while (this.#applied < count) this.#apply(this.changes[this.#applied++]);
    return this.#cells;
  }

  /** @param {Change} change */
  #apply({ column, columns, row, rows, bytes }) {
    const reader = new Reader(bytes);
    const first = (row - this.row) * PATCH_SIDE + column - this.column;
    /** @type {Run[]} */
    let runs = [];
    for (let index = 0; index < columns * rows; index++) {
      const count = reader.whole() - 1;
      if (count >= 0) runs = [];
      for (let end = 0; runs.length < count;) {
        const bottom = end + reader.signed();
        end = bottom + reader.whole();
        const material = scene.materials[reader.whole() - 1];
        runs.push({ bottom, top: end - 1 + material.height, material });
      }
      this.#cells[first + Math.floor(index / columns) * PATCH_SIDE + (index % columns)] = runs;
    }
  }
}

const patchKey = (/** @type {number} */ column, /** @type {number} */ row) =>
  (column >> 4) * 65536 + (row >> 4);
/** @type {Map<number, Patch>} */
export const patches = new Map();
/** @type {number[]} Those at which the land changes. */
export const landTicks = [];
/** @type {{x: number, z: number}[]} For each of those, the middle of a part that changes. */
export const landPlaces = [];

for (const reader = new Reader(bytesIn("land")); !reader.done;) {
  const tick = reader.whole();
  const [column, columns, row, rows] = [reader.signed(), reader.whole(), reader.signed(), reader.whole()];
  const patch = patches.get(patchKey(column, row)) ?? new Patch(column & -PATCH_SIDE, row & -PATCH_SIDE);
  patches.set(patchKey(column, row), patch);
  patch.ticks.push(tick);
  patch.changes.push({ column, columns, row, rows, bytes: reader.take(reader.whole()) });
  if (tick <= (landTicks.at(-1) ?? 0)) continue;
  landTicks.push(tick);
  landPlaces.push({ x: (column + columns / 2) * scene.landCell, z: (row + rows / 2) * scene.landCell });
}

/**
 * @param {number} x
 * @param {number} z
 * @param {number} tick
 */
export function runsAt(x, z, tick) {
  const [column, row] = [Math.floor(x / scene.landCell), Math.floor(z / scene.landCell)];
  const patch = patches.get(patchKey(column, row));
  return patch?.cellsAt(tick)[(row - patch.row) * PATCH_SIDE + column - patch.column] ?? [];
}
