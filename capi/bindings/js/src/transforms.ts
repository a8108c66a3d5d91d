import { transform as layout } from "./generated/layouts.js";
import { view } from "./memory.js";

/**
 * What instanced drawing needs, an array to a field, in id order. The first `count` of each are in use.
 * The arrays are your own, not views of the module's memory. A query replaces them only if they are too short.
 */
export class Transforms {
  count = 0;
  ids = new Uint32Array(0);
  /** x, y and z of each unit. */
  positions = new Float32Array(0);
  headings = new Float32Array(0);
  /** Handles, which `Rules.nameOf` names. */
  types = new Uint16Array(0);
  /** 0 for none, 1 for blue, 2 for red, and then the scenario's own by name. */
  teams = new Uint8Array(0);
  /** 1 if it got here this tick without travelling: do not interpolate. */
  jumped = new Uint8Array(0);

  /** @internal */
  read(start: number, count: number): this {
    if (count > this.ids.length) this.#grow(Math.max(count, 2 * this.ids.length));
    this.count = count;
    const memory = view();
    for (let index = 0, at = start; index < count; index++, at += layout.size) {
      for (let axis = 0; axis < 3; axis++) {
        this.positions[3 * index + axis] = memory.getFloat32(at + layout.position + 4 * axis, true);
        this.headings[3 * index + axis] = memory.getFloat32(at + layout.heading + 4 * axis, true);
      }
      this.ids[index] = memory.getUint32(at + layout.id, true);
      this.types[index] = memory.getUint16(at + layout.type, true);
      this.teams[index] = memory.getUint8(at + layout.team);
      this.jumped[index] = memory.getUint8(at + layout.jumped);
    }
    return this;
  }

  #grow(capacity: number): void {
    this.ids = new Uint32Array(capacity);
    this.positions = new Float32Array(3 * capacity);
    this.headings = new Float32Array(3 * capacity);
    this.types = new Uint16Array(capacity);
    this.teams = new Uint8Array(capacity);
    this.jumped = new Uint8Array(capacity);
  }
}
