import { call, run } from "./call.js";
import * as layouts from "./generated/layouts.js";
import { readFinding, readWatcherInfo } from "./generated/read.js";
import type { Finding, WatcherInfo } from "./generated/records.js";
import { Handle, pointerOf } from "./handle.js";
import { raw } from "./module.js";
import { WorldView } from "./queries.js";

/** Judges one world, tick by tick, for what a player would call a bug. It only reads that world. */
export class Watcher extends Handle {
  constructor() {
    const pointer = call((f) => f.uint32((at) => f.c.throng_watcher_create(at, f.error)));
    super("watcher", pointer, raw().throng_watcher_destroy);
  }

  /** Call it after every tick, and before polling that tick's events. */
  observe(world: WorldView): void {
    run((f) => f.c.throng_watcher_observe(this.pointer, pointerOf(world, WorldView), f.error));
  }

  info(): WatcherInfo {
    return call((f) =>
      f.record(layouts.watcherInfo, readWatcherInfo, (...out) =>
        f.c.throng_watcher_get_info(this.pointer, ...out, f.error),
      ),
    );
  }

  /** The first 1000, oldest first. */
  findings(): Finding[] {
    return call((f) =>
      f.list(layouts.finding, readFinding, (at, ...out) =>
        f.c.throng_watcher_get_findings(this.pointer, at, layouts.finding.size, ...out, f.error),
      ),
    );
  }

  /** The same as a JSON array. */
  json(): string {
    return call((f) => f.string((...out) => f.c.throng_watcher_get_json(this.pointer, ...out, f.error)));
  }

  /** The same for people, a line for each. */
  text(): string {
    return call((f) => f.string((...out) => f.c.throng_watcher_get_text(this.pointer, ...out, f.error)));
  }
}
