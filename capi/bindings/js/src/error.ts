import type { StatusCode } from "./generated/words.js";

export type ErrorStatus = Exclude<StatusCode, "ok" | "finished" | "events_dropped">;

/** What every failed call throws. The call has changed nothing. */
export class ThrongError extends Error {
  override readonly name = "ThrongError";

  constructor(
    readonly status: ErrorStatus,
    message: string,
  ) {
    super(message);
  }

  /** The line of the scenario's own text that is at fault, from 1. Null if none is, or it is in an included file. */
  get scenarioLine(): number | null {
    const [, ofSyntax, ofValue, after] = /^line (\d+), column |^.*? \(line (\d+)(.)/.exec(this.message) ?? [];
    const line = ofSyntax ?? (after === " " ? undefined : ofValue);
    return line === undefined ? null : Number(line);
  }
}

/** Throws for an argument that the C API has no way to be given. */
export function refuse(name: string, expected: string, value: unknown): never {
  const shown = typeof value === "string" ? JSON.stringify(value) : String(value);
  throw new ThrongError("argument", `${name}: expected ${expected}, but got ${shown}`);
}
