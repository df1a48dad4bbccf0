/** Runs one search at a time in a worker, so that typing never waits for it. */

import type { Flags, Table } from "#engine";
import { assetUrl, compile, loadWords } from "./load";
import type { Jobs, Reply, Request } from "./protocol";

/** A worker that has finished is kept, with its unpacked words. */
let idle: Worker | undefined;
let module: WebAssembly.Module | undefined;

type Found<Job extends keyof Jobs> = Promise<ReturnType<Jobs[Job]> | undefined>;

/** Asks the coach about a round. `effort` multiplies the job's usual time limit. */
export function search<Job extends "advice" | "thought" | "review">(
  job: Job,
  table: Table,
  signal: AbortSignal,
  effort = 1,
): Found<Job> {
  return run(job, [table.snapshot(), effort], signal, table.wordsNeeded());
}

export function halving(flags: Flags, secret: string, signal: AbortSignal): Found<"halving"> {
  return run("halving", [flags, secret], signal);
}

/** Resolves to `undefined` if `signal` cancels the search. */
async function run<Job extends keyof Jobs>(
  job: Job,
  args: readonly unknown[],
  signal: AbortSignal,
  wordLength?: number,
): Found<Job> {
  module ??= await compile("search.wasm", "The coach");
  const request: Request = { job, args, module, words: await loadWords(wordLength) };
  if (signal.aborted) return undefined;

  const worker = idle ?? new Worker(assetUrl("search-worker.js"));
  idle = undefined;
  return new Promise((resolve, reject) => {
    // A search cannot hear a message, so the only way to stop it is to end its worker.
    const cancel = (): void => {
      worker.terminate();
      resolve(undefined);
    };
    const fail = (message: string): void => {
      worker.terminate();
      reject(new Error(message));
    };
    signal.addEventListener("abort", cancel);
    worker.onerror = (): void => {
      fail("The search could not start. Reload the page to try again.");
    };
    worker.onmessage = ({ data }: MessageEvent<Reply>): void => {
      signal.removeEventListener("abort", cancel);
      if ("error" in data) {
        fail(data.error);
        return;
      }
      idle?.terminate();
      idle = worker;
      resolve(data.found as ReturnType<Jobs[Job]>);
    };
    worker.postMessage(request);
  });
}

/** Gives out one signal at a time: asking for the next cancels the last. */
export class Latest {
  #current = new AbortController();

  constructor(private readonly parent?: AbortSignal) {
    parent?.addEventListener("abort", () => {
      this.#current.abort();
    });
  }

  next(): AbortSignal {
    this.#current.abort();
    if (!this.parent?.aborted) this.#current = new AbortController();
    return this.#current.signal;
  }
}
