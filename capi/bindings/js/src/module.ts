// Loading the WebAssembly module. One instance serves every world of a thread.
import { ThrongError } from "./error.js";
import type { Functions } from "./generated/functions.js";

export interface Exports extends Functions {
  memory: WebAssembly.Memory;
  malloc: (size: number) => number;
  free: (pointer: number) => void;
  profile_clock: () => number;
  _initialize: () => void;
}

/** Where `throng.wasm` is, or its contents. */
export type Source = string | URL | Response | BufferSource | WebAssembly.Module;

let loading: Promise<void> | undefined;
let loaded: Exports | undefined;

/** The C API itself, with the module's memory. */
export function raw(): Exports {
  if (!loaded) throw new ThrongError("state", "await init() before anything else");
  return loaded;
}

/** Loads the library, by default from beside this file. Once that has worked, later calls do nothing. */
export function init(source?: Source): Promise<void> {
  // As a URL this is ./throng.wasm. Vite's development server moves this module away from that file, and then reads
  // it as a name among the package's exports.
  loading ??= instantiate(source ?? new URL("throng-sim/../throng.wasm", import.meta.url)).catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

async function instantiate(source: Source): Promise<void> {
  const module = source instanceof WebAssembly.Module ? source : await WebAssembly.compile(await bytesOf(source));
  const instance = await WebAssembly.instantiate(module, {
    host: { now: () => performance.now() },
    env: { emscripten_notify_memory_growth: () => undefined },
    wasi_snapshot_preview1: {
      proc_exit: () => {
        throw new ThrongError("internal", "the library gave up");
      },
    },
  });
  loaded = instance.exports as unknown as Exports;
  loaded._initialize();
}

async function bytesOf(source: string | URL | Response | BufferSource): Promise<BufferSource> {
  if (source instanceof ArrayBuffer || ArrayBuffer.isView(source)) return source;
  if (source instanceof URL && source.protocol === "file:") return readFile(source);
  const response = source instanceof Response ? source : await fetch(source);
  if (!response.ok) throw new ThrongError("file", `${response.url} gave HTTP status ${response.status}`);
  return response.arrayBuffer();
}

async function readFile(url: URL): Promise<BufferSource> {
  // In a variable, so that bundlers leave it alone.
  const name = "node:fs/promises";
  const files = (await import(/* webpackIgnore: true */ /* @vite-ignore */ name)) as {
    readFile: (url: URL) => Promise<BufferSource>;
  };
  return files.readFile(url);
}
