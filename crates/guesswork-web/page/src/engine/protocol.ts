/** What the page and the search worker say to each other. */

import type { find, halving, WordsFile } from "#search";

export interface Jobs {
  find: typeof find;
  halving: typeof halving;
}

export type Words = readonly [file: WordsFile, text: string];

export interface Request {
  readonly job: keyof Jobs;
  readonly args: readonly unknown[];
  readonly module: WebAssembly.Module;
  readonly words: Words | undefined;
}

export type Reply = { readonly found: unknown } | { readonly error: string };
