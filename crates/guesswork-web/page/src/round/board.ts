/** Draws a round's board: rows of tiles or pegs, or the number line. */

import type { BoardView, RoundView } from "#engine";
import { numberTurns, tick, track } from "../pictures/numbers";
import { peg, pins, tile, turnRow } from "../pictures/pieces";
import { type Child, classes, fill, h, times } from "../ui/dom";

export interface Board {
  readonly element: HTMLElement;
  /** One element for each turn so far. */
  readonly turns: readonly Element[];
  /** Where the next guess goes; absent once the round is over. */
  readonly active: HTMLElement | undefined;
  /** Shows a guess in the active place, and leaves the other rows to their animations. */
  showGuess(symbols: readonly string[], pieces?: Child): void;
}

/** With many tries or no limit, the board grows a row at a time from this many. */
const FIRST_ROWS = 6;
const MOST_ROWS_IN_ADVANCE = 12;

export function drawBoard(view: RoundView, reveal: boolean): Board {
  const board =
    view.board.kind === "numbers"
      ? numberBoard(view, view.board, reveal)
      : rowBoard(view, view.board);
  if (reveal)
    board.turns.at(-1)?.classList.add("revealed", view.status === "won" ? "winning" : "plain");
  return board;
}

function rowBoard(
  view: RoundView,
  { kind, length }: BoardView & { kind: "letters" | "pegs" },
): Board {
  const used = view.turns.length;
  const left = view.triesLeft ?? Infinity;
  const open =
    view.status !== "playing"
      ? 0
      : used + left <= MOST_ROWS_IN_ADVANCE
        ? left
        : Math.max(1, FIRST_ROWS - used);
  const number = (turn: number): Child =>
    kind === "pegs" && h("span", { class: "turn-number" }, String(turn + 1));
  const unmarked = (symbols: readonly string[]): HTMLElement[] =>
    times(length, (at) => (kind === "pegs" ? peg(symbols[at]) : tile(symbols[at])));
  const noPins = (): Child => kind === "pegs" && pins(length);

  const turns = view.turns.map((turn, at) => turnRow(turn, number(at)));
  const empty = times(open, (at) =>
    h(
      "div",
      { class: classes("row", at === 0 && "active"), dir: "auto", "aria-hidden": "true" },
      number(used + at),
      unmarked([]),
      noPins(),
    ),
  );
  const [active] = empty;
  const columns = kind === "pegs" ? length * 1.2 + 1 : length;
  let shown = 0;
  return {
    element: h(
      "div",
      {
        class: "rows",
        role: "group",
        "aria-label": "Board",
        tabindex: 0,
        "--columns": columns,
        "--rows": used + open,
      },
      turns,
      empty,
    ),
    turns,
    active,
    showGuess(symbols, pieces): void {
      if (!active) return;
      const plain = unmarked(symbols);
      plain[symbols.length]?.classList.add("next");
      if (symbols.length === shown + 1) plain[shown]?.classList.add("newest");
      shown = symbols.length;
      active.setAttribute("aria-hidden", String(!pieces));
      fill(active, number(used), pieces ?? [plain, noPins()]);
    },
  };
}

function numberBoard(
  view: RoundView,
  board: BoardView & { kind: "numbers" },
  reveal: boolean,
): Board {
  const playing = view.status === "playing";
  const used = view.turns.length;
  const before = view.turns.at(-2)?.hint;
  const was = before?.kind === "number" ? before.span : { from: 0, to: 1 };
  const total = used + (view.triesLeft ?? Infinity);
  const active = playing
    ? h("div", { class: "number-entry active", "aria-hidden": "true" })
    : undefined;
  const list = numberTurns(view.turns);
  if (used > 0) {
    list.tabIndex = 0;
    list.setAttribute("aria-label", "Guesses");
  }
  const element = h(
    "div",
    { class: "number-board" },
    h(
      "div",
      { class: "number-line" },
      h(
        "div",
        { class: "ends" },
        h("span", {}, board.min),
        playing && h("span", { class: "still" }, "Possible: ", h("strong", {}, board.left)),
        h("span", {}, board.max),
      ),
      track(board.span, view.turns.map(tick), reveal ? was : undefined),
    ),
    active,
    playing &&
      total <= MOST_ROWS_IN_ADVANCE &&
      h(
        "div",
        { class: "tries" },
        times(total, (at) => h("i", { class: classes(at < used && "spent") })),
      ),
    list,
  );
  return {
    element,
    turns: [...list.children],
    active,
    showGuess(symbols): void {
      if (!active) return;
      active.style.setProperty("--digits", String(Math.max(1, symbols.length)));
      fill(active, symbols);
    },
  };
}

/** Scrolls a long board to its newest row, and leaves the page itself where it is. */
export function scrollToNewest({ active, turns }: Board): void {
  const row = active?.classList.contains("row") ? active : turns.at(-1);
  const list = row?.parentElement;
  if (!row || !list) return;
  list.scrollTop += Math.max(
    0,
    row.getBoundingClientRect().bottom - list.getBoundingClientRect().bottom + 6,
  );
}
