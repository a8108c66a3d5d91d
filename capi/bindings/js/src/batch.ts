// The text and the stats that go beside an array of commands or obstacles.
import type { Call, Span } from "./call.js";
import * as layouts from "./generated/layouts.js";
import { bytesAt, readCString, view } from "./memory.js";
import { float, object, text, writeUint32 } from "./values.js";

const encoder = new TextEncoder();

/** By the tables' own keys and in their units: `{ move_speed: 6, hp: 450 }`. A flag reads as 0 or 1. */
export type Stats = Record<string, number>;

export class Batch {
  readonly #texts: Uint8Array[] = [];
  #length = 0;
  readonly #stats: [key: number, value: number][] = [];

  constructor(readonly call: Call) {}

  /** Adds text, and writes its range at `at`. */
  addText(at: number, value: unknown, name: string): void {
    const bytes = encoder.encode(text(value, name));
    writeRange(at, this.#length, bytes.length);
    this.#texts.push(bytes);
    this.#length += bytes.length;
  }

  addStats(at: number, stats: unknown): void {
    const f = this.call;
    const entries = Object.entries(object(stats, "stats")) as [string, unknown][];
    writeRange(at, this.#stats.length, entries.length);
    for (const [name, value] of entries) {
      const key = f.uint32((out) => f.c.throng_stat_find(...f.text(name, "stat"), out, f.error));
      this.#stats.push([key, typeof value === "boolean" ? Number(value) : float(value, name)]);
    }
  }

  text(): Span {
    const start = this.call.zeros(this.#length);
    let at = start;
    for (const bytes of this.#texts) {
      bytesAt(at).set(bytes);
      at += bytes.length;
    }
    return [start, this.#length];
  }

  stats(): [at: number, count: number] {
    const start = this.call.zeros(this.#stats.length * layouts.stat.size);
    this.#stats.forEach(([key, value], index) => {
      const at = start + index * layouts.stat.size;
      view().setUint32(at + layouts.stat.key, key, true);
      view().setFloat64(at + layouts.stat.value, value, true);
    });
    return [start, this.#stats.length];
  }
}

function writeRange(at: number, start: number, length: number): void {
  writeUint32(at + layouts.range.start, start, "start");
  writeUint32(at + layouts.range.length, length, "length");
}

export function readStats(f: Call, query: Parameters<Call["items"]>[1]): Stats {
  const read = (memory: DataView, at: number): [string, number] => [
    readCString(f.c.throng_stat_get_name(memory.getUint32(at + layouts.stat.key, true))),
    memory.getFloat64(at + layouts.stat.value, true),
  ];
  return Object.fromEntries(f.list(layouts.stat, read, query));
}
