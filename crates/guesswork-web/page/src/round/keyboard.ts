/** The keys on the screen. */

import type { BoardView, TableInfo } from "#engine";
import { intro } from "../engine/catalog";
import { peg } from "../pictures/pieces";
import { type Child, h, times } from "../ui/dom";
import { icon } from "../ui/icons";

const QWERTY = ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"].map((row) => row.split(""));
const KEYS_ACROSS = 10;

export interface KeyActions {
  readonly type: (symbol: string) => void;
  readonly erase: () => void;
  readonly enter: () => void;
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

export function enterKey(act: () => void): HTMLButtonElement {
  return key({ class: "key wide enter" }, "Enter", act);
}

export function eraseKey(act: () => void): HTMLButtonElement {
  return key({ class: "key wide", "aria-label": "Erase" }, icon("erase"), act);
}

export function keyRows(style: string, label: string, rows: readonly Child[]): HTMLElement {
  return h(
    "div",
    { class: `keys ${style}`, role: "group", "aria-label": label },
    rows.map((row) => h("div", { class: "key-row" }, row)),
  );
}

function inRows(symbols: readonly string[], most: number): string[][] {
  const across = Math.ceil(symbols.length / Math.ceil(symbols.length / most));
  return times(Math.ceil(symbols.length / across), (row) =>
    symbols.slice(row * across, (row + 1) * across),
  );
}

/** QWERTY where the list is in Latin letters, with its other letters above. */
function letterRows(alphabet: readonly string[]): string[][] {
  const latin = alphabet.includes("Q");
  const others = alphabet.filter((letter) => !latin || !QWERTY.flat().includes(letter));
  if (latin) return [...inRows(others, KEYS_ACROSS), ...QWERTY];
  const lastRow = others.splice(-(KEYS_ACROSS - 3));
  return [...inRows(others, KEYS_ACROSS), lastRow];
}

export function keyboard(
  board: BoardView,
  { game, alphabet }: TableInfo,
  actions: KeyActions,
): HTMLElement {
  const symbolKey = (symbol: string): HTMLElement => {
    const mark = board.kind === "letters" ? board.known[symbol] : undefined;
    const attributes = {
      "data-mark": mark,
      "aria-label": mark && `${symbol}, ${intro(game).meanings[mark]}`,
    };
    return key(attributes, board.kind === "pegs" ? peg(symbol) : symbol, () => {
      actions.type(symbol);
    });
  };
  const [enter, erase] = [enterKey(actions.enter), eraseKey(actions.erase)];
  if (board.kind === "letters") {
    const rows = letterRows(alphabet).map((row) => row.map(symbolKey));
    return keyRows("letters", "Keyboard", [...rows.slice(0, -1), [enter, rows.at(-1), erase]]);
  }
  return keyRows("digits", "Keyboard", [
    ...inRows(alphabet, 6).map((row) => row.map(symbolKey)),
    [enter, erase],
  ]);
}
