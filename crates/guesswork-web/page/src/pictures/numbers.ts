/** The number line. */

import type { Row, Stretch, Verdict } from "#engine";
import { type Child, classes, h } from "../ui/dom";
import { icon, type IconName } from "../ui/icons";

/** A part of a line that runs from 0 to 1. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

export function spanOf({ low, high }: Stretch): Span {
  return { from: low.from, to: high.to };
}

/** Each arrow points to where the secret is. */
export const ARROWS: Readonly<Record<Verdict, IconName>> = {
  high: "down",
  low: "up",
  correct: "check",
};

export function verdictBadge(verdict: Verdict, label: string): HTMLElement {
  return h("span", { class: "verdict", "data-verdict": verdict }, icon(ARROWS[verdict]), label);
}

/** A line with a part filled in, which shrinks from `was` if that is given. */
export function track(span: Span, ticks: Child = [], was?: Span): HTMLElement {
  const filled = h("div", {
    class: classes("span", was && "shrinking"),
    "--from": span.from,
    "--to": span.to,
    "--was-from": was?.from,
    "--was-to": was?.to,
  });
  return h("div", { class: "track" }, filled, ticks);
}

export function tick({ hint }: Row): Child {
  if (hint.kind !== "number" || !hint.line) return undefined;
  const { from, to } = hint.line.guess;
  return h("div", { class: "tick", "data-verdict": hint.verdict, "--at": (from + to) / 2 });
}

/** Each guess with what it left of the range, so that the list narrows like a funnel. */
export function numberRows(rows: readonly Row[]): HTMLOListElement {
  const item = (row: Row): Child =>
    row.hint.kind === "number" &&
    h(
      "li",
      {},
      h("b", {}, row.guess),
      row.hint.line ? track(spanOf(row.hint.line.left), tick(row)) : h("div", { class: "track" }),
      verdictBadge(row.hint.verdict, row.hint.label),
    );
  return h("ol", { class: "number-turns" }, rows.map(item));
}
