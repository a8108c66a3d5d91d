import { refuse, ThrongError } from "./error.js";

/** An enumeration of the C API, as the words that JSON uses. */
export class Words<Word extends string> {
  readonly #name: string;
  readonly #words: Map<number, Word>;
  readonly #numbers: Map<string, number>;

  constructor(name: string, entries: [number, Word][]) {
    this.#name = name;
    this.#words = new Map(entries);
    this.#numbers = new Map(entries.map(([number, word]) => [word, number]));
  }

  of(number: number): Word {
    const word = this.#words.get(number);
    if (word === undefined) throw new ThrongError("internal", `there is no ${this.#name} ${number}`);
    return word;
  }

  /** No word at all is 0, which is always the default. */
  number(word: unknown): number {
    if (word === undefined || word === null) return 0;
    const number = typeof word === "string" ? this.#numbers.get(word.toLowerCase()) : undefined;
    return number ?? refuse(this.#name, `one of ${[...this.#numbers.keys()].join(", ")}`, word);
  }
}

/** The lists in the rules that a handle may count in. */
export type HandleList = "type" | "lane" | "effect" | "item" | "material" | "team" | "counter" | "ability";

export interface Finder {
  find(list: HandleList, name: string): number;
}

export interface Names {
  nameOf(list: HandleList, handle: number): string;
}
