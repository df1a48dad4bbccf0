/** The part of the engine that reads files. No game waits for it. */

import init, { checkExportSize, readExport, readList } from "#files";
import { compile } from "./load";

const READER = { checkExportSize, readExport, readList };
let module: WebAssembly.Module | undefined;

export type Reader = typeof READER;

export async function loadReader(): Promise<Reader> {
  module ??= await compile("files.wasm", "The reader of files");
  await init({ module_or_path: module });
  return READER;
}
