// Commands as objects, and their way into `throng_command`.
import { Batch } from "./batch.js";
import type { Call } from "./call.js";
import { refuse } from "./error.js";
import { command as layout } from "./generated/layouts.js";
import * as words from "./generated/words.js";
import { readUint32, view } from "./memory.js";
import type { Rules } from "./rules.js";
import { writeBox, writeCylinder, type Box, type Cylinder, type Obstacle } from "./terrain.js";
import { int64, text, uint64, writeUint32, writeVector, type Vector } from "./values.js";
import type { Words } from "./vocabulary.js";

/** An id, or a name that is looked up when the command applies. */
export type UnitRef = number | string;

export interface Envelope {
  /** When it applies. By default the next tick. */
  tick?: number;
  /** Within a tick, lower issuers go first. */
  issuer?: number;
  /** Yours: it comes back in a `rejected` event, and a spawn's stays on its units. */
  tag?: bigint | number;
}

export interface Spawn {
  kind: words.Kind;
  type?: string;
  name?: string;
  team?: words.Team | null;
  position?: Vector;
  velocity?: Vector;
  owner?: UnitRef;
  leader?: UnitRef;
  lane?: string | null;
  control?: words.Control;
  /** Its health now, in thousandths. */
  hp?: number;
  stats?: Record<string, number | boolean>;
  count?: number;
  spread?: Vector;
  inbred?: boolean;
  wolfData?: string;
}

/** An `amount` of health is in thousandths, and a `duration` is in ticks. */
export type Command = Envelope &
  (
    | ({ verb: "spawn" } & Spawn)
    | { verb: "remove" | "stop" | "sit" | "follow"; unit: UnitRef }
    | { verb: "move"; unit: UnitRef; to: Vector }
    | { verb: "place"; unit: UnitRef; to: Vector; heading?: Vector; velocity?: Vector }
    | { verb: "attack"; unit: UnitRef; target: UnitRef }
    | { verb: "damage"; unit: UnitRef; amount: number; source?: UnitRef; damageType?: words.DamageType }
    | { verb: "heal" | "add_gold" | "add_xp"; unit: UnitRef; amount: number }
    | { verb: "add_effect"; unit: UnitRef; effect: string; duration: number; source?: UnitRef }
    | { verb: "remove_effect"; unit: UnitRef; effect: string }
    | { verb: "knockback"; unit: UnitRef; by: Vector }
    | { verb: "set_stats"; unit: UnitRef; stats: Record<string, number | boolean> }
    | { verb: "set_leader"; unit: UnitRef; leader: UnitRef | null }
    | { verb: "weather"; weather: words.Weather }
    | { verb: "guard"; unit: UnitRef; to?: Vector }
    | { verb: "tame"; unit: UnitRef; owner: UnitRef }
    | { verb: "feed"; unit: UnitRef; item: string }
    | { verb: "breed"; unit: UnitRef; partner: UnitRef; name?: string }
    | ({ verb: "add_obstacle" } & Obstacle<Vector>)
    | { verb: "remove_obstacle"; name: string }
  );

/** The keys of each verb, beside those of every command. One that ends in "?" may be left out. */
const keysOf: Record<words.Verb, string> = {
  spawn:
    "kind type? name? team? position? velocity? owner? leader? lane? control? hp? stats? count? spread? inbred? wolfData?",
  remove: "unit",
  stop: "unit",
  move: "unit to",
  place: "unit to heading? velocity?",
  attack: "unit target",
  damage: "unit amount source? damageType?",
  heal: "unit amount",
  add_gold: "unit amount",
  add_xp: "unit amount",
  add_effect: "unit effect duration source?",
  remove_effect: "unit effect",
  knockback: "unit by",
  set_stats: "unit stats",
  set_leader: "unit leader?",
  weather: "weather",
  sit: "unit",
  follow: "unit",
  guard: "unit to?",
  tame: "unit owner",
  feed: "unit item",
  breed: "unit partner name?",
  add_obstacle: "name? box? cylinder?",
  remove_obstacle: "name",
};

/** For each verb, whether each of its keys is required. */
const shapes = new Map(
  Object.entries(keysOf).map(([verb, keys]) => {
    const all = `verb tick? issuer? tag? ${keys}`.split(" ");
    return [verb, new Map(all.map((key) => [key.replace("?", ""), !key.endsWith("?")]))];
  }),
);

/** Fills the struct at `at`. */
class Writer {
  constructor(
    readonly batch: Batch,
    readonly rules: Rules,
    readonly at: number,
    readonly command: Partial<Record<string, unknown>>,
  ) {}

  all(): void {
    const { command } = this;
    const verb = words.verb.of(words.verb.number(command.verb ?? ""));
    const shape = shapes.get(verb) ?? new Map<string, boolean>();
    for (const key of Object.keys(command)) {
      if (!shape.has(key)) refuse(verb, `keys among ${[...shape.keys()].join(", ")}`, key);
    }
    for (const [key, required] of shape) {
      const value = command[key];
      if (value !== undefined && value !== null) this.#key(verb, key, value);
      else if (required) refuse(verb, `a value for "${key}"`, value);
    }
  }

  #key(verb: words.Verb, key: string, value: unknown): void {
    const { at, batch, rules } = this;
    const flags = words.commandFlags;
    switch (key) {
      case "verb":
      case "kind":
      case "team":
      case "control":
      case "weather":
      case "damageType":
        this.#word(layout[key], words[key], value);
        break;
      case "tick":
      case "amount":
      case "duration":
        this.#int64(layout[key], value, key);
        break;
      case "hp":
        this.#int64(layout.amount, value, key);
        break;
      case "tag":
        view().setBigUint64(at + layout.tag, uint64(value, key), true);
        break;
      case "issuer":
      case "count":
        writeUint32(at + layout[key], value, key);
        break;
      case "unit":
        this.#unit("unit", value, key);
        break;
      case "target":
      case "source":
      case "owner":
      case "partner":
        this.#unit("other", value, key);
        break;
      case "leader":
        this.#unit(verb === "spawn" ? "leader" : "other", value, key);
        break;
      case "position":
      case "to":
      case "by":
        this.#vector(layout.position, value, key, flags.hasPosition);
        break;
      case "heading":
        this.#vector(layout.heading, value, key, flags.hasHeading);
        break;
      case "velocity":
        this.#vector(layout.velocity, value, key, flags.hasVelocity);
        break;
      case "spread":
        writeVector(at + layout.spread, value, key);
        break;
      case "type":
      case "lane":
      case "effect":
        writeUint32(at + layout[key], rules.find(key, text(value, key), this.command.kind as words.Kind), key);
        break;
      case "name":
      case "item":
        batch.addText(at + layout.name, value, key);
        break;
      case "wolfData":
        batch.addText(at + layout.wolfData, value, key);
        break;
      case "stats":
        batch.addStats(at + layout.stats, value);
        break;
      case "inbred":
        this.#flag(value ? flags.inbred : 0);
        break;
      case "box":
        writeBox(at, layout, value as Box);
        break;
      case "cylinder":
        writeCylinder(at, layout, value as Cylinder);
        break;
    }
  }

  #word(offset: number, vocabulary: Words<string>, value: unknown): void {
    view().setUint32(this.at + offset, vocabulary.number(value), true);
  }

  #int64(offset: number, value: unknown, key: string): void {
    view().setBigInt64(this.at + offset, int64(value, key), true);
  }

  #unit(field: "unit" | "other" | "leader", value: unknown, key: string): void {
    if (typeof value === "string") this.batch.addText(this.at + layout[`${field}Name`], value, key);
    else writeUint32(this.at + layout[field], value, key);
  }

  #vector(offset: number, value: unknown, key: string, flag: number): void {
    writeVector(this.at + offset, value, key);
    this.#flag(flag);
  }

  #flag(flag: number): void {
    writeUint32(this.at + layout.flags, readUint32(this.at + layout.flags) | flag, "flags");
  }
}

/** The arguments of `throng_world_submit_batch`, between the world and the error. */
export function writeCommands(f: Call, rules: Rules, commands: readonly Command[]) {
  const batch = new Batch(f);
  const start = f.zeros(commands.length * layout.size);
  commands.forEach((command, index) => {
    new Writer(batch, rules, start + index * layout.size, { ...command }).all();
  });
  return [start, layout.size, commands.length, ...batch.text(), ...batch.stats()] as const;
}
