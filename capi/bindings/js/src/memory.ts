// The module's memory. Any call may grow it, which empties every view, so none is kept across one.
import { ThrongError } from "./error.js";
import { raw } from "./module.js";

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
let current = new DataView(new ArrayBuffer(0));

export function view(): DataView {
  const buffer = raw().memory.buffer;
  if (current.buffer !== buffer) current = new DataView(buffer);
  return current;
}

export function bytesAt(at: number, length?: number): Uint8Array<ArrayBuffer> {
  return new Uint8Array(raw().memory.buffer, at, length);
}

export function readText(at: number, length: number): string {
  return decoder.decode(bytesAt(at, length));
}

export function readCString(at: number): string {
  return readText(at, bytesAt(at).indexOf(0));
}

export function readUint32(at: number): number {
  return view().getUint32(at, true);
}

/** A block that is kept from call to call, and only grows. */
export class Block {
  #at = 0;
  size = 0;

  /** The address of at least `size` bytes. They lose their contents if the block must grow. */
  reserve(size: number): number {
    if (size > this.size) {
      const room = size + Math.floor(size / 4);
      const at = allocate(room);
      raw().free(this.#at);
      this.#at = at;
      this.size = room;
    }
    return this.#at;
  }
}

export function allocate(size: number): number {
  const at = size < 2 ** 31 ? raw().malloc(Math.max(size, 1)) : 0;
  if (at === 0) throw new ThrongError("memory", "out of memory");
  return at;
}
