/** Fetches the engine, and the built-in words of a language and a length once a game needs them. */

import init, { supplyWords, type WordsFile } from "#engine";
import { keepOffline } from "../browser/offline";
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

const wordFiles = new Map<string, string>();

/** Returns what the search worker needs to do the same. A game without words has no file. */
export async function loadWords(file: WordsFile | undefined): Promise<Words | undefined> {
  if (file === undefined) return undefined;
  const name = `words/${file.path}`;
  let text = wordFiles.get(name);
  if (text === undefined) {
    text = await (await download(name, "The words")).text();
    supplyWords(file, text);
    wordFiles.set(name, text);
    if (file.language !== null) await keepOffline(assetUrl("./"), name, text);
  }
  return [file, text];
}
