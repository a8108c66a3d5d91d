// Saying exactly what diverged. A report is read whole, so there is nothing to close.
import { call, type Call } from "./call.js";
import * as layouts from "./generated/layouts.js";
import { readDifference, readDiffInfo } from "./generated/read.js";
import type { Difference, DiffInfo } from "./generated/records.js";
import { pointerOf } from "./handle.js";
import { WorldView } from "./queries.js";
import { Replay } from "./replay.js";
import { World } from "./world.js";

export interface Diff extends DiffInfo {
  /** The world's, and then each unit's in id order. */
  fields: Difference[];
  /** The report for people. */
  text: string;
}

function report(create: (f: Call, at: number) => number): Diff {
  return call((f) => {
    const diff = f.uint32((at) => create(f, at));
    try {
      return {
        ...f.record(layouts.diffInfo, readDiffInfo, (...out) => f.c.throng_diff_get_info(diff, ...out, f.error)),
        fields: f.list(layouts.difference, readDifference, (at, ...out) =>
          f.c.throng_diff_get_fields(diff, at, layouts.difference.size, ...out, f.error),
        ),
        text: f.string((...out) => f.c.throng_diff_get_text(diff, ...out, f.error)),
      };
    } finally {
      f.c.throng_diff_destroy(diff);
    }
  });
}

export function diffWorlds(a: WorldView, b: WorldView): Diff {
  return report((f, at) =>
    f.c.throng_diff_create_from_worlds(pointerOf(a, WorldView), pointerOf(b, WorldView), at, f.error),
  );
}

/** Finds the first tick that differs, wherever the replays stand. */
export function diffReplays(a: Replay, b: Replay): Diff {
  return report((f, at) =>
    f.c.throng_diff_create_from_replays(pointerOf(a, Replay), pointerOf(b, Replay), at, f.error),
  );
}

/** After a replay threw "mismatch". A is its next keyframe, and B is how that tick comes out here. */
export function diffMismatch(replay: Replay): Diff {
  return report((f, at) => f.c.throng_diff_create_from_mismatch(pointerOf(replay, Replay), at, f.error));
}

/** After a sync test threw "mismatch". A is the world, and B the copy that was loaded. */
export function diffSyncTest(world: World): Diff {
  return report((f, at) => f.c.throng_diff_create_from_sync_test(pointerOf(world, World), at, f.error));
}
