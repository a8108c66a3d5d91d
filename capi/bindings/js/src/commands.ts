// Commands as objects, and their way into `throng_command`.
import { Batch } from "./batch.js";
import type { Call } from "./call.js";
import { refuse } from "./error.js";
import type { Command } from "./generated/commands.js";
import { commonKeys, ownKeys } from "./generated/keys.js";
import { command as layout } from "./generated/layouts.js";
import * as words from "./generated/words.js";
import { readUint32, view } from "./memory.js";
import type { Rules } from "./rules.js";
import { writeBox, writeCylinder, writePrism, type Box, type Cylinder, type Prism } from "./terrain.js";
import { int64, stringify, text, uint64, writeBlock, writeFloat, writeUint32, writeVector } from "./values.js";
import type { HandleList, Words } from "./vocabulary.js";

/**
 * One key of a verb, and its place in the struct. A `flag` is the bit that it is, or that says that it is given.
 * `absent` is what it stands for when it is left out, where that is not 0.
 */
export type Key = { name: string; required?: true; absent?: number } & (
  | { form: "int64" | "uint32" | "uint64" | "float" | "block" | "text" | "stats" | "runs" | "blocks"; offset: number }
  | { form: "json" | "winner"; offset: number }
  | { form: "word"; offset: number; words: Words<string> }
  | { form: "handle"; offset: number; list: HandleList }
  | { form: "unit"; offset: number; nameOffset: number }
  | { form: "vector"; offset: number; flag?: number }
  | { form: "flag"; flag: number }
  | { form: "box" | "cylinder" | "prism" }
);

const verbKey: Key = { name: "verb", form: "word", offset: layout.verb, words: words.verb };

/** For each verb, all its keys by name. */
const shapes = new Map(
  Object.entries(ownKeys).map(([verb, own]) => [
    verb,
    new Map([verbKey, ...commonKeys, ...own].map((key) => [key.name, key])),
  ]),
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
    const shape = shapes.get(verb) ?? new Map<string, Key>();
    for (const key of Object.keys(command)) {
      if (!shape.has(key)) refuse(verb, `keys among ${[...shape.keys()].join(", ")}`, key);
    }
    for (const [name, key] of shape) {
      const value = key.form === "json" ? command[name] : (command[name] ?? key.absent);
      if (value !== undefined) this.#key(key, value);
      else if (key.required) refuse(verb, `a value for "${name}"`, command[name]);
    }
  }

  #key(key: Key, value: unknown): void {
    const { at, batch, rules } = this;
    const { name } = key;
    switch (key.form) {
      case "int64":
        view().setBigInt64(at + key.offset, int64(value, name), true);
        break;
      case "uint32":
        writeUint32(at + key.offset, value, name);
        break;
      case "uint64":
        view().setBigUint64(at + key.offset, uint64(value, name), true);
        break;
      case "float":
        writeFloat(at + key.offset, value, name);
        break;
      case "block":
        writeBlock(at + key.offset, value, name);
        break;
      case "word":
        view().setUint32(at + key.offset, key.words.number(value), true);
        break;
      case "handle":
        writeUint32(at + key.offset, rules.find(key.list, text(value, name), this.command.kind as words.Kind), name);
        break;
      case "winner": {
        const team = text(value, name);
        writeUint32(at + key.offset, team.toLowerCase() === "draw" ? 0 : rules.find("team", team), name);
        break;
      }
      case "unit":
        if (typeof value === "string") batch.addText(at + key.nameOffset, value, name);
        else writeUint32(at + key.offset, value, name);
        break;
      case "vector":
        writeVector(at + key.offset, value, name);
        this.#flag(key.flag ?? 0);
        break;
      case "flag":
        this.#flag(value ? key.flag : 0);
        break;
      case "text":
        batch.addText(at + key.offset, value, name);
        break;
      case "json":
        batch.addText(at + key.offset, stringify(value), name);
        break;
      case "stats":
        batch.addStats(at + key.offset, value);
        break;
      case "runs":
        batch.addRuns(at + key.offset, value, rules);
        break;
      case "blocks":
        batch.addBlocks(at + key.offset, value);
        break;
      case "prism":
        writePrism(batch, at, layout, value as Prism);
        break;
      case "box":
        writeBox(at, layout, value as Box);
        break;
      case "cylinder":
        writeCylinder(at, layout, value as Cylinder);
        break;
    }
  }

  #flag(flag: number): void {
    writeUint32(this.at + layout.flags, readUint32(this.at + layout.flags) | flag, "flags");
  }
}

/** The arguments of `throng_world_submit_level_batch`, between the world and the error. */
export function writeCommands(f: Call, rules: Rules, commands: readonly Command[]) {
  const batch = new Batch(f);
  const start = f.zeros(commands.length * layout.size);
  commands.forEach((command, index) => {
    new Writer(batch, rules, start + index * layout.size, { ...command }).all();
  });
  const level = [...batch.points(), ...batch.runs(), ...batch.blocks()] as const;
  return [start, layout.size, commands.length, ...batch.text(), ...batch.stats(), ...level] as const;
}
