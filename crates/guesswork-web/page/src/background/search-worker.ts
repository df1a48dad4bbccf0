import init, { find, halving, supplyWords } from "#search";
import type { Jobs, Reply, Request } from "../engine/protocol";

const JOBS: Jobs = { find, halving };
const supplied = new Set<string>();

async function answer({ job, args, module, words }: Request): Promise<Reply> {
  try {
    await init({ module_or_path: module });
    if (words && !supplied.has(words[0].path)) {
      supplyWords(...words);
      supplied.add(words[0].path);
    }
    return { found: Reflect.apply(JOBS[job], undefined, args) };
  } catch (error) {
    const crashed = error instanceof WebAssembly.RuntimeError || !(error instanceof Error);
    return {
      error: crashed ? "The search stopped, most likely for lack of memory." : error.message,
    };
  }
}

addEventListener("message", ({ data }: MessageEvent<Request>) => {
  void answer(data).then((reply) => {
    postMessage(reply);
  });
});
