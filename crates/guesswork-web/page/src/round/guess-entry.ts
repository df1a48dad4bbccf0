/** Typing a guess. A real input holds the text, so that dead keys, pasting and screen readers work. */

import type { BoardView, TableInfo } from "#engine";
import { plainInput } from "../ui/controls";
import { keyboard } from "./keyboard";

/** More than any number in range needs, so that the engine gets to say what is wrong. */
const LONGEST_NUMBER = 30;

export interface EntryHost {
  readonly symbols: (text: string) => string[];
  readonly changed: () => void;
  readonly submit: (text: string) => void;
}

export class GuessEntry {
  readonly input: HTMLInputElement = plainInput({
    class: "guess-input",
    "aria-label": "Your guess",
    inputmode: "none",
    enterkeyhint: "go",
  });
  #symbols: string[] = [];

  constructor(
    private readonly board: BoardView,
    private readonly host: EntryHost,
  ) {
    this.input.addEventListener("input", (event) => {
      if (!(event instanceof InputEvent && event.isComposing)) this.set(this.input.value);
    });
    this.input.addEventListener("compositionend", () => {
      this.set(this.input.value);
    });
    this.input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      // Or the same press would go on to confirm the hint for this guess.
      event.stopPropagation();
      if (!event.isComposing && !event.repeat) this.#submit();
    });
  }

  get symbols(): readonly string[] {
    return this.#symbols;
  }

  set(text: string): void {
    // A number is kept as typed: dropping the point of 5.5 would guess 55.
    this.#symbols =
      this.board.kind === "numbers"
        ? Array.from(text.trimStart()).slice(0, LONGEST_NUMBER)
        : this.host.symbols(text).slice(0, this.board.length);
    this.input.value = this.#symbols.join("");
    this.host.changed();
  }

  keys(board: BoardView, info: TableInfo): HTMLElement {
    return keyboard(board, info, {
      type: (symbol) => {
        this.set(this.#symbols.join("") + symbol);
      },
      erase: () => {
        this.set(this.#symbols.slice(0, -1).join(""));
      },
      enter: () => {
        this.#submit();
      },
    });
  }

  /** Takes over a key. Even a focused input needs this, as a closing dialog leaves it no caret. */
  press(event: KeyboardEvent): void {
    if (event.isComposing) return;
    this.input.focus({ preventScroll: true });
    this.input.setSelectionRange(this.input.value.length, this.input.value.length);
    if (event.key === "Enter" && !event.repeat) this.#submit();
  }

  useDeviceKeyboard(): void {
    this.input.inputMode = "text";
    this.input.blur();
    this.input.focus({ preventScroll: true });
  }

  #submit(): void {
    this.host.submit(this.#symbols.join(""));
  }
}
