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
