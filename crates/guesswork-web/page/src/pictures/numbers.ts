/** The number line. */

import type { Span, TurnView, VerdictView } from "#engine";
import { type Child, classes, h } from "../ui/dom";
import { icon, type IconName } from "../ui/icons";

/** Each arrow points to where the secret is. */
export const ARROWS: Readonly<Record<VerdictView, IconName>> = {
  high: "down",
  low: "up",
  correct: "check",
};

export function verdictBadge(verdict: VerdictView, label: string): HTMLElement {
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

export function tick({ hint }: TurnView): Child {
  return (
    hint.kind === "number" &&
    h("div", { class: "tick", "data-verdict": hint.verdict, "--at": hint.at })
  );
}

/** Each guess with what it left of the range, so that the list narrows like a funnel. */
export function numberTurns(turns: readonly TurnView[]): HTMLOListElement {
  const item = (turn: TurnView): Child =>
    turn.hint.kind === "number" &&
    h(
      "li",
      {},
      h("b", {}, turn.symbols),
      track(turn.hint.span, tick(turn)),
      verdictBadge(turn.hint.verdict, turn.hint.label),
    );
  return h("ol", { class: "number-turns" }, turns.map(item));
}
