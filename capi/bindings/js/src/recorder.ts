import { call, run } from "./call.js";
import * as layouts from "./generated/layouts.js";
import { readRecorderInfo } from "./generated/read.js";
import type { RecorderInfo } from "./generated/records.js";
import { recorderFlags } from "./generated/words.js";
import { Handle, pointerOf } from "./handle.js";
import { bytesAt } from "./memory.js";
import { raw } from "./module.js";
import { checkKeys, int64, writeUint32 } from "./values.js";
import { World } from "./world.js";

const chunkSize = 16384;

export interface RecorderOptions {
  /** For rollback: a tick is recorded once you `confirm` it, not as soon as it is done. */
  hostConfirms?: boolean;
  /** How many ticks come out at a time. By default a second's. */
  blockTicks?: number;
  /** Between keyframes: fewer make seeks quicker and files larger. */
  keyframeTicks?: number;
}

function create(world: World, options: RecorderOptions): number {
  checkKeys(options, ["hostConfirms", "blockTicks", "keyframeTicks"], "options");
  return call((f) => {
    const layout = layouts.recorderDef;
    const def = f.zeros(layout.size);
    writeUint32(def + layout.flags, options.hostConfirms ? recorderFlags.hostConfirms : 0, "flags");
    for (const key of ["blockTicks", "keyframeTicks"] as const) writeUint32(def + layout[key], options[key] ?? 0, key);
    return f.uint32((at) => f.c.throng_recorder_create(pointerOf(world, World), def, layout.size, at, f.error));
  });
}

/** Turns a world's ticks, from now on, into the bytes of a recording. */
export class Recorder extends Handle {
  constructor(world: World, options: RecorderOptions = {}) {
    super("recorder", create(world, options), raw().throng_recorder_destroy);
  }

  /** Promises that the world will not be restored to before this tick. */
  confirm(tick: number): void {
    run((f) => f.c.throng_recorder_confirm(this.pointer, int64(tick, "tick"), f.error));
  }

  /** Takes the bytes that are ready, to append to those before. There may be none. */
  read(): Uint8Array<ArrayBuffer> {
    const chunks: Uint8Array[] = [];
    let total = 0;
    call((f) => {
      const at = f.zeros(chunkSize);
      for (;;) {
        const length = f.uint32((out) => f.c.throng_recorder_read(this.pointer, at, chunkSize, out, f.error));
        if (length === 0) return;
        chunks.push(bytesAt(at, length).slice());
        total += length;
      }
    });
    const bytes = new Uint8Array(total);
    for (const chunk of chunks.reverse()) bytes.set(chunk, (total -= chunk.length));
    return bytes;
  }

  /** Makes every confirmed tick ready to read. */
  flush(): void {
    run((f) => f.c.throng_recorder_flush(this.pointer, f.error));
  }

  /** Ends the recording, and takes the last bytes: the whole file, if you have read none. */
  finish(): Uint8Array<ArrayBuffer> {
    run((f) => f.c.throng_recorder_finish(this.pointer, f.error));
    return this.read();
  }

  info(): RecorderInfo {
    return call((f) =>
      f.record(layouts.recorderInfo, readRecorderInfo, (...out) =>
        f.c.throng_recorder_get_info(this.pointer, ...out, f.error),
      ),
    );
  }
}
