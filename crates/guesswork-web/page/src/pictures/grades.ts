/** A review: each turn's cost and luck as bars on one scale, with help to the right and harm to the left. */

import type { TurnView } from "#engine";
import type { Amount, ReviewView } from "#search";
import { classes, h } from "../ui/dom";
import { turnRow } from "./pieces";

function balance(name: string, text: string, gain: number): HTMLElement {
  const bar =
    Math.abs(gain) > 0.002 &&
    h("div", {
      class: classes("span", gain < 0 && "harmful"),
      "--from": 0.5 + Math.min(gain, 0) / 2,
      "--to": 0.5 + Math.max(gain, 0) / 2,
    });
  return h(
    "div",
    { class: "balance" },
    h("span", {}, name),
    h("div", { class: "track" }, bar, h("div", { class: "tick", "--at": 0.5 })),
    h("span", {}, text),
  );
}

export function gradesPicture(review: ReviewView, turns: readonly TurnView[]): HTMLElement {
  const size = ({ value }: Amount): number => Math.abs(value);
  const scale = Math.max(1, ...review.grades.flatMap(({ cost, luck }) => [size(cost), size(luck)]));
  const items = review.grades.map((grade, at) => {
    const turn = turns[at];
    return h(
      "li",
      {},
      h(
        "div",
        { class: "cluster spread" },
        turn && turnRow(turn),
        h("span", { class: "soft" }, `${grade.before} → ${grade.after} left`),
      ),
      balance("cost", grade.cost.text, -grade.cost.value / scale),
      balance(review.luckLabel, grade.luck.text, grade.luck.value / scale),
      h(
        "p",
        { class: "soft" },
        grade.best !== null && [
          grade.proven ? "Best: " : "Best found: ",
          h("b", {}, grade.best),
          ". ",
        ],
        grade.remarks.join(" "),
      ),
    );
  });
  return h("ol", { class: "grades" }, items);
}
