/** Tiles, pegs and pins, and the rows that they make. */

import type { MarkView, TurnView } from "#engine";
import { type Child, classes, h, times } from "../ui/dom";
import { verdictBadge } from "./numbers";

export const MARKS: readonly MarkView[] = ["inPlace", "elsewhere", "absent"];

export function tile(letter?: string, mark?: MarkView, at = 0): HTMLElement {
  return h(
    "span",
    {
      class: classes("tile", letter !== undefined && !mark && "filled"),
      "data-mark": mark,
      "--at": at,
    },
    letter,
  );
}

export function peg(digit?: string, at = 0): HTMLElement {
  return h("span", { class: "peg", "data-digit": digit, "--at": at }, digit);
}

export function pin(kind?: "exact" | "misplaced", at = 0): HTMLElement {
  return h("span", { class: classes("pin", kind), "--at": at });
}

export function pins(length: number, exact = 0, misplaced = 0): HTMLElement {
  const kind = (at: number): "exact" | "misplaced" | undefined =>
    at < exact ? "exact" : at < exact + misplaced ? "misplaced" : undefined;
  return h(
    "span",
    { class: "pins", "--across": Math.max(2, Math.ceil(length / 2)) },
    times(length, (at) => pin(kind(at), at)),
  );
}

/** A guess with its hint, on one line. */
export function turnRow({ symbols, hint, spoken }: TurnView, lead?: Child): HTMLElement {
  const row = (...pieces: Child[]): HTMLElement =>
    h(
      "div",
      { class: "row", dir: "auto", role: "img", "aria-label": spoken, "--columns": symbols.length },
      lead,
      pieces,
    );
  switch (hint.kind) {
    case "word":
      return row(symbols.map((letter, at) => tile(letter, hint.marks[at], at)));
    case "code":
      return row(symbols.map(peg), pins(symbols.length, hint.exact, hint.misplaced));
    case "number":
      return row(h("b", {}, symbols), verdictBadge(hint.verdict, hint.label));
  }
}

/** A secret, spelt out. */
export function secretRow(game: string, symbols: readonly string[]): Child {
  if (game === "hilo") return undefined;
  const pieces = symbols.map((symbol) => (game === "code" ? peg(symbol) : tile(symbol, "inPlace")));
  return h(
    "span",
    {
      class: "row",
      dir: "auto",
      role: "img",
      "aria-label": symbols.join(""),
      "--columns": symbols.length,
    },
    pieces,
  );
}
