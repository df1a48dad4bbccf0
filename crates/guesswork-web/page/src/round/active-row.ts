/** The place on the board that input goes to. */

import type { BoardScreen, RoundScreen } from "#engine";
import { intro } from "../engine/catalog";
import { glyph, peg, pins, tile } from "../pictures/pieces";
import { classes, fill, h, Part, times } from "../ui/dom";
import { announce } from "../ui/messages";
import { key, type Pad, type Send } from "./keyboard";

/** A row's pieces for these symbols, and empty places for the rest. */
export function plainPieces(
  kind: "tiles" | "pegs",
  length: number,
  symbols: readonly string[],
): HTMLElement[] {
  return times(length, (at) => (kind === "pegs" ? peg(symbols[at]) : tile(symbols[at])));
}

export function activeRow(screen: RoundScreen, send: Send): Pad {
  const { board, dials } = screen;
  if (board.kind === "numbers") return numberBox();
  return dials?.kind === "marks" ? tilesToMark(screen, send) : typedRow(board, screen);
}

function numberBox(): Pad {
  const element = h("div", { class: "number-entry active", "aria-hidden": "true" });
  return {
    element,
    update({ active }): void {
      element.style.setProperty("--digits", String(Math.max(1, active.length)));
      fill(
        element,
        active.map(({ symbol }) => symbol),
      );
    },
  };
}

function typedRow(
  { kind, length }: BoardScreen & { kind: "tiles" | "pegs" },
  { isRightToLeft }: RoundScreen,
): Pad {
  // A row with letters in it finds its direction by itself, but an empty one cannot.
  const dir = isRightToLeft ? "rtl" : "auto";
  const row = new Part(h("div", { class: "row active", dir, "aria-hidden": "true" }));
  let shown = 0;
  return {
    element: row.element,
    update({ active, dials }): void {
      const symbols = active.map(({ symbol }) => symbol);
      const counts = dials?.kind === "pins" ? [dials.exact, dials.misplaced] : [];
      row.show([symbols, counts], () => {
        const pieces = plainPieces(kind, length, symbols);
        pieces[symbols.length]?.classList.add("next");
        if (symbols.length === shown + 1) pieces[shown]?.classList.add("newest");
        shown = symbols.length;
        return [pieces, kind === "pegs" && pins(length, ...counts)];
      });
    },
  };
}

function tilesToMark({ game, active: guess }: RoundScreen, send: Send): Pad {
  const tiles = guess.map(({ symbol }, at) =>
    key({}, glyph(symbol), () => {
      send({ tap: at });
    }),
  );
  return {
    element: h("div", { class: "row active", dir: "auto" }, tiles),
    update({ active, dials }): void {
      tiles.forEach((button, at) => {
        const mark = active[at]?.mark ?? "absent";
        const name = `${button.textContent}, ${intro(game).meanings[mark]}`;
        if ((button.dataset["mark"] ?? mark) !== mark) announce(name);
        button.className = classes(
          "tile",
          dials?.kind === "marks" && at === dials.cursor && "cursor",
        );
        button.dataset["mark"] = mark;
        button.setAttribute("aria-label", `Tile ${String(at + 1)}: ${name}`);
      });
    },
  };
}
