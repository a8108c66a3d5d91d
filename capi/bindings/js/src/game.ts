// The records of a game's own rules that take more than a generated reader.
import * as layouts from "./generated/layouts.js";
import { readCounterInfo, readEffect } from "./generated/read.js";
import type { CounterInfo, Effect } from "./generated/records.js";
import * as words from "./generated/words.js";
import type { Names } from "./vocabulary.js";

export interface StackedEffect extends Effect {
  /** Only where there are more than one, as in a state's JSON. */
  stacks?: number;
}

export interface CounterRow extends CounterInfo {
  /** Of the units that have it. */
  kinds: words.Kind[];
}

export function readStackedEffect(memory: DataView, at: number, names: Names): StackedEffect {
  const effect = readEffect(memory, at, names);
  const stacks = memory.getUint32(at + layouts.effect.stacks, true);
  return stacks > 1 ? { ...effect, stacks } : effect;
}

export function readCounterRow(memory: DataView, at: number): CounterRow {
  const bits = memory.getUint32(at + layouts.counterInfo.kinds, true);
  const kinds: words.Kind[] = [];
  for (let kind = 1; bits >>> kind !== 0; kind++) {
    if ((bits >>> kind) & 1) kinds.push(words.kind.of(kind));
  }
  return { ...readCounterInfo(memory, at), kinds };
}
