/// <reference lib="esnext.disposable" preserve="true" />
import { ThrongError } from "./error.js";

type Destroy = (pointer: number) => void;

const forgotten = new FinalizationRegistry<[Destroy, number]>(([destroy, pointer]) => {
  destroy(pointer);
});

/** Something that the library holds for you. The garbage collector cannot see its size, so close it. */
export abstract class Handle {
  readonly #noun: string;
  readonly #destroy: Destroy | undefined;
  #pointer: number;

  /** With no `destroy`, it is borrowed. */
  protected constructor(noun: string, pointer: number, destroy: Destroy | undefined) {
    this.#noun = noun;
    this.#pointer = pointer;
    this.#destroy = destroy;
    if (destroy) forgotten.register(this, [destroy, pointer], this);
  }

  /** What the functions of `raw()` take. */
  get pointer(): number {
    if (this.closed) throw new ThrongError("state", `the ${this.#noun} is closed`);
    return this.#pointer;
  }

  get closed(): boolean {
    return this.#pointer === 0;
  }

  /** Frees it. Any later use throws, but for closing it again. */
  close(): void {
    if (this.closed) return;
    forgotten.unregister(this);
    this.#destroy?.(this.#pointer);
    this.#pointer = 0;
  }

  [Symbol.dispose](): void {
    this.close();
  }
}

/** A pointer for a constructor to take in place of making one. */
export class Adopted {
  constructor(readonly pointer: number) {}
}

/** The pointer of an argument that must be a handle of one class. */
export function pointerOf(handle: unknown, type: { prototype: Handle; name: string }): number {
  if (Object.prototype.isPrototypeOf.call(type.prototype, handle as object)) return (handle as Handle).pointer;
  throw new ThrongError("argument", `expected a ${type.name}`);
}
