/** Tiles, pegs and pins, and the rows that they make. */

import type { BoardScreen, Mark, Row, Tile } from "#engine";
import { type Child, classes, h, times } from "../ui/dom";
import { verdictBadge } from "./numbers";

export const MARKS: readonly Mark[] = ["inPlace", "elsewhere", "absent"];

/** A symbol as a tile or a key shows it. */
export function glyph(symbol: string | undefined): Child {
  return /^[\p{P}\p{S}]$/u.test(symbol ?? "") ? h("span", { class: "sign" }, symbol) : symbol;
}

export function tile(symbol?: string, mark?: Mark | null, at = 0): HTMLElement {
  return h(
    "span",
    {
      class: classes("tile", symbol !== undefined && !mark && "filled"),
      "data-mark": mark,
      "--at": at,
    },
    glyph(symbol),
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

function pegs(tiles: readonly Tile[]): HTMLElement[] {
  return tiles.map(({ symbol }, at) => peg(symbol, at));
}

function line(label: string, length: number, ...pieces: Child[]): HTMLElement {
  return h(
    "div",
    { class: "row", dir: "auto", role: "img", "aria-label": label, "--columns": length },
    pieces,
  );
}

/** A guess with its hint, on one line. */
export function rowPicture({ guess, tiles, hint, spoken }: Row): HTMLElement {
  const row = (...pieces: Child[]): HTMLElement => line(spoken, tiles.length, pieces);
  switch (hint.kind) {
    case "marks":
      return row(tiles.map(({ symbol, mark }, at) => tile(symbol, mark, at)));
    case "pins":
      return row(pegs(tiles), pins(tiles.length, hint.exact, hint.misplaced));
    case "number":
      return row(h("b", {}, guess), verdictBadge(hint.verdict, hint.label));
  }
}

/** A secret, spelt out. A number needs no picture. */
export function secretRow({ kind }: BoardScreen, tiles: readonly Tile[]): Child {
  const symbols = tiles.map(({ symbol }) => symbol);
  const pieces = kind === "pegs" ? pegs(tiles) : symbols.map((symbol) => tile(symbol, "inPlace"));
  return kind !== "numbers" && line(symbols.join(""), tiles.length, pieces);
}
