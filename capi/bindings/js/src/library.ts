// What needs no handle.
import { call, run } from "./call.js";
import * as layouts from "./generated/layouts.js";
import { readVersion } from "./generated/read.js";
import type { Version } from "./generated/records.js";
import * as words from "./generated/words.js";
import { view } from "./memory.js";
import { raw } from "./module.js";
import { float, int64, uint32 } from "./values.js";

export function version(): Version {
  return call((f) => f.record(layouts.version, readVersion, (at, size) => f.c.throng_version_get(at, size, f.error)));
}

/** Throws if this build, on this engine, would fall out of step with others. */
export function selfTest(): void {
  run((f) => f.c.throng_self_test(f.error));
}

export function simdIsAvailable(simd: words.Simd): boolean {
  return raw().throng_simd_is_available(words.simd.number(simd)) !== 0;
}

export function fileKind(bytes: Uint8Array | ArrayBuffer): words.FileKind {
  return words.fileKind.of(call((f) => f.uint32((at) => f.c.throng_file_get_kind(...f.bytes(bytes), at, f.error))));
}

/** The built-in scenarios, and the description of every scenario. */
export const scenarios = {
  names(): string[] {
    const lines = call((f) => f.string((...out) => f.c.throng_scenario_get_names(...out, f.error)));
    return lines.trimEnd().split("\n");
  },
  json(name: string): string {
    return call((f) => f.string((...out) => f.c.throng_scenario_get_json(...f.text(name, "name"), ...out, f.error)));
  },
  /** JSON Schema, for editors. */
  schema(): string {
    return call((f) => f.string((...out) => f.c.throng_scenario_get_schema(...out, f.error)));
  },
  /** Every key, in Markdown. */
  reference(): string {
    return call((f) => f.string((...out) => f.c.throng_scenario_get_reference(...out, f.error)));
  },
};

/** Turns frame times into ticks. */
export class FrameClock {
  /** The part of a tick that is left over: draw this far from the last tick but one to the last. */
  fraction = 0;

  /** Time beyond `maxTicks` a frame is dropped; 0 is no limit. */
  constructor(
    readonly tickRate: number,
    readonly maxTicks = 8,
  ) {}

  /** How many ticks to step for a frame that took `seconds`. */
  advance(seconds: number): number {
    const frame = [
      float(seconds, "seconds"),
      uint32(this.tickRate, "tickRate"),
      int64(this.maxTicks, "maxTicks"),
    ] as const;
    return call((f) => {
      const fraction = f.zeros(8);
      view().setFloat64(fraction, this.fraction, true);
      const ticks = f.output(8, (at) => f.c.throng_frame_count_ticks(...frame, fraction, at, f.error));
      this.fraction = view().getFloat64(fraction, true);
      return Number(view().getBigInt64(ticks, true));
    });
  }
}
