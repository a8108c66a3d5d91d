import { call, run } from "./call.js";
import * as layouts from "./generated/layouts.js";
import { readReplayInfo } from "./generated/read.js";
import type { ReplayInfo } from "./generated/records.js";
import { Handle } from "./handle.js";
import { raw } from "./module.js";
import { WorldView } from "./queries.js";
import { int64 } from "./values.js";
import { stepped, writeDef, type HostOptions, type Stepped } from "./world.js";

/** It holds its replay, so that the collector cannot take the one from under the other. */
class ReplayWorld extends WorldView {
  constructor(readonly replay: Replay) {
    const pointer = call((f) => f.uint32((at) => f.c.throng_replay_get_world(replay.pointer, at, f.error)));
    super("replay's world", pointer, undefined);
  }
}

/** A recording or a saved world, checked and standing at its first tick. */
export class Replay extends Handle {
  /** Shows the replay's tick, and is closed with it. To play on from it, use `World.fromWorld`. */
  readonly world: WorldView;

  constructor(bytes: Uint8Array | ArrayBuffer, options: HostOptions = {}) {
    const pointer = call((f) =>
      f.uint32((at) => f.c.throng_replay_create(...f.bytes(bytes), ...writeDef(f, options), at, f.error)),
    );
    super("replay", pointer, raw().throng_replay_destroy);
    this.world = new ReplayWorld(this);
  }

  override close(): void {
    this.world.close();
    super.close();
  }

  /** Plays and verifies. It throws "mismatch" after a tick that does not come out as it was recorded. */
  step(ticks = 1): Stepped {
    return stepped("throng_replay_step", this.pointer, ticks);
  }

  /** Goes forwards or backwards to any of its ticks. */
  seek(tick: number): void {
    run((f) => f.c.throng_replay_seek(this.pointer, int64(tick, "tick"), f.error));
  }

  /** The commands of any tick after its first, in the order that they apply, each as `submitJson` takes it. */
  commandsJson(tick: number): string[] {
    const lines = call((f) =>
      f.string((...out) => f.c.throng_replay_get_commands(this.pointer, int64(tick, "tick"), ...out, f.error)),
    );
    return lines.split("\n").slice(0, -1);
  }

  info(): ReplayInfo {
    const pointer = this.pointer;
    const rules = this.world.rules();
    try {
      return call((f) =>
        f.record(
          layouts.replayInfo,
          (memory, at) => readReplayInfo(memory, at, rules),
          (...out) => f.c.throng_replay_get_info(pointer, ...out, f.error),
        ),
      );
    } finally {
      rules.close();
    }
  }
}
