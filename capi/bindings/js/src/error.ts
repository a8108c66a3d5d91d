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
}

/** Throws for an argument that the C API has no way to be given. */
export function refuse(name: string, expected: string, value: unknown): never {
  const shown = typeof value === "string" ? JSON.stringify(value) : String(value);
  throw new ThrongError("argument", `${name}: expected ${expected}, but got ${shown}`);
}
