/** Fetches the engine, and the built-in words of a length once a game needs them. */

import init, { supplyWords } from "#engine";
import type { Words } from "./protocol";

/** The build puts these beside this script. */
export function assetUrl(name: string): URL {
  return new URL(name, import.meta.url);
}

export async function download(name: string, what: string): Promise<Response> {
  const response = await fetch(assetUrl(name)).catch(() => undefined);
  if (!response?.ok)
    throw new Error(`${what} could not be loaded. Check the connection, and reload the page.`);
  return response;
}

export async function compile(name: string, what: string): Promise<WebAssembly.Module> {
  // Not compileStreaming, which fails on a host that gives the file the wrong type.
  const bytes = await (await download(name, what)).arrayBuffer();
  return WebAssembly.compile(bytes).catch((cause: unknown) => {
    throw new Error("This browser cannot run the game: it needs WebAssembly with SIMD.", { cause });
  });
}

export async function startEngine(): Promise<void> {
  await init({ module_or_path: await compile("game.wasm", "The game") });
}

const wordFiles = new Map<number, string>();

/** Returns what the search worker needs to do the same. A game without words has no length. */
export async function loadWords(length: number | undefined): Promise<Words | undefined> {
  if (length === undefined) return undefined;
  let text = wordFiles.get(length);
  if (text === undefined) {
    text = await (await download(`words/${String(length)}.txt`, "The words")).text();
    supplyWords(length, text);
    wordFiles.set(length, text);
  }
  return [length, text];
}
