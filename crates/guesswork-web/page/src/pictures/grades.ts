/** A review: each turn's cost and luck as bars on one scale, with help to the right and harm to the left. */

import type { Amount, ReviewScreen, Row } from "#engine";
import { classes, h } from "../ui/dom";
import { rowPicture } from "./pieces";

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

export function gradesPicture(review: ReviewScreen, rows: readonly Row[]): HTMLElement {
  const size = ({ value }: Amount): number => Math.abs(value);
  const scale = Math.max(1, ...review.grades.flatMap(({ cost, luck }) => [size(cost), size(luck)]));
  const items = review.grades.map((grade, at) => {
    const row = rows[at];
    const about = grade.proven ? "" : "≈";
    return h(
      "li",
      {},
      h(
        "div",
        { class: "cluster spread" },
        row && rowPicture(row),
        h("span", { class: "soft" }, `${grade.before} → ${grade.after} left`),
      ),
      balance("cost", about + grade.cost.text, -grade.cost.value / scale),
      balance(review.luckLabel, about + grade.luck.text, grade.luck.value / scale),
      h(
        "p",
        { class: "soft" },
        grade.best !== grade.guess && [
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
