/** The keys on the screen. */

import type { Intent, RoundScreen } from "#engine";
import { intro } from "../engine/catalog";
import { glyph, peg } from "../pictures/pieces";
import { type Child, h, times } from "../ui/dom";
import { icon } from "../ui/icons";

/** A longer last row has no room for Enter and Erase at its ends. */
const KEYS_BESIDE_ENTER = 7;
const DIGITS_ACROSS = 6;

export type Send = (intent: Intent) => void;

/** Keys that stay in place while they show each change, so that two fast taps both count. */
export interface Pad {
  readonly element: HTMLElement;
  update(screen: RoundScreen): void;
}

/** A tap leaves the focus where it is, so that Enter on a real keyboard never repeats the key. */
export function key(
  attributes: Readonly<Record<string, string | undefined>>,
  label: Child,
  act: () => void,
): HTMLButtonElement {
  const keepFocus = (event: Event): void => {
    event.preventDefault();
  };
  return h(
    "button",
    { type: "button", class: "key", ...attributes, onmousedown: keepFocus, onclick: act },
    label,
  );
}

export function enterKey(send: Send): HTMLButtonElement {
  return key({ class: "key wide enter" }, "Enter", () => {
    send("enter");
  });
}

export function eraseKey(send: Send): HTMLButtonElement {
  return key({ class: "key wide", "aria-label": "Erase" }, icon("erase"), () => {
    send("erase");
  });
}

export function keyRows(style: string, label: string, rows: readonly Child[]): HTMLElement {
  return h(
    "div",
    { class: `keys ${style}`, role: "group", "aria-label": label },
    rows.map((row) => h("div", { class: "key-row" }, row)),
  );
}

function inRows<T>(symbols: readonly T[], most: number): T[][] {
  const across = Math.ceil(symbols.length / Math.ceil(symbols.length / most));
  return times(Math.ceil(symbols.length / across), (row) =>
    symbols.slice(row * across, (row + 1) * across),
  );
}

export function keyboard({ game, board, keyboard: layout }: RoundScreen, send: Send): Pad {
  const rows = layout.map((row) =>
    row.map(({ symbol }) =>
      key({}, board.kind === "pegs" ? peg(symbol) : glyph(symbol), () => {
        send({ type: symbol });
      }),
    ),
  );
  const [keys, last = []] = [rows.flat(), rows.at(-1)];
  const [enter, erase] = [enterKey(send), eraseKey(send)];
  const lastRows =
    last.length > KEYS_BESIDE_ENTER ? [last, [enter, erase]] : [[enter, last, erase]];
  return {
    element:
      board.kind === "tiles"
        ? keyRows("letters", "Keyboard", [...rows.slice(0, -1), ...lastRows])
        : keyRows("digits", "Keyboard", [...inRows(keys, DIGITS_ACROSS), [enter, erase]]),
    update(screen): void {
      screen.keyboard.flat().forEach(({ symbol, mark }, at) => {
        if (!mark) {
          keys[at]?.removeAttribute("data-mark");
          keys[at]?.removeAttribute("aria-label");
          return;
        }
        keys[at]?.setAttribute("data-mark", mark);
        keys[at]?.setAttribute("aria-label", `${symbol}, ${intro(game).meanings[mark]}`);
      });
    },
  };
}
