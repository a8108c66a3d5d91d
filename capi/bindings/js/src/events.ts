import type { Call } from "./call.js";
import * as layouts from "./generated/layouts.js";
import { readEvent } from "./generated/read.js";
import type { Event } from "./generated/records.js";
import * as words from "./generated/words.js";
import { readCString, readUint32, view } from "./memory.js";
import type { Names } from "./vocabulary.js";

type Detail =
  | { type: "damage"; detail: words.DamageType }
  | { type: "rejected"; detail: words.Refusal; verb: words.Verb }
  | { type: "match_end"; detail: words.Winner }
  /** The team that it has left. */
  | { type: "team"; detail: words.Team | null }
  | { type: "relation"; detail: words.Relation; otherTeam: words.Team }
  | { type: "order"; detail: words.WolfOrder }
  /** The item, or null for one that is in no table. */
  | { type: "gift" | "feed"; detail: string | null }
  /** The lane whose end it has reached, or null for the goal of a move. */
  | { type: "arrive"; detail: string | null }
  /** The ability. */
  | { type: "cast"; detail: string }
  /** The ability, or null if a trigger ran it. */
  | { type: "area" | "chain"; detail: string | null }
  | { type: "signal"; detail: null; name: string }
  | { type: "cut_off"; detail: words.Limit };

/** `events.h` says what `other`, `amount` and `vector` mean for each type. */
export type WorldEvent = Event & (Detail | { type: Exclude<words.EventType, Detail["type"]>; detail: null });

export interface Polled<Events> {
  events: Events;
  /** How many were lost since the last poll because the queue was full. */
  dropped: number;
}

function detailOf(event: Event, at: number, names: Names): object {
  const number = readUint32(at + layouts.event.detail);
  switch (event.type) {
    case "damage":
      return { detail: words.damageType.of(number) };
    case "rejected":
      return { detail: words.refusal.of(number), verb: words.verb.of(event.amount) };
    case "match_end":
      return { detail: words.winner.of(number) };
    case "team":
      return { detail: event.amount === 0 ? null : names.nameOf("team", event.amount) };
    case "relation":
      return { detail: words.relation.of(number), otherTeam: names.nameOf("team", event.amount) };
    case "order":
      return { detail: words.wolfOrder.of(number) };
    case "gift":
    case "feed":
      return { detail: number === 0 ? null : names.nameOf("item", number) };
    case "arrive":
      return { detail: number === 0 ? null : names.nameOf("lane", number) };
    case "cast":
    case "area":
    case "chain":
      return { detail: number === 0 ? null : names.nameOf("ability", number) };
    case "signal":
      return { detail: null, name: readCString(at + layouts.event.name) };
    case "cut_off":
      return { detail: words.limit.of(number) };
    default:
      return { detail: null };
  }
}

export function readEvents(start: number, count: number, names: Names): WorldEvent[] {
  return Array.from({ length: count }, (_, index) => {
    const at = start + index * layouts.event.size;
    const event = readEvent(view(), at, names);
    return Object.assign(event, detailOf(event, at, names)) as WorldEvent;
  });
}

/** Takes up to `capacity` events from a world, and gives them to `read`. */
export function poll<T>(f: Call, world: number, capacity: number, read: (at: number, count: number) => T): Polled<T> {
  const at = f.zeros(capacity * layouts.event.size);
  const lost = f.zeros(8);
  const count = f.uint32((out) =>
    f.c.throng_world_poll_events(world, at, layouts.event.size, capacity, out, lost, f.error),
  );
  return { events: read(at, count), dropped: Number(view().getBigUint64(lost, true)) };
}
