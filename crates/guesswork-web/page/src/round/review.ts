import type { Table, TurnView } from "#engine";
import { search } from "../engine/search";
import { gradesPicture } from "../pictures/grades";
import { button } from "../ui/controls";
import { fill, h, messageOf } from "../ui/dom";

/** A first look at once, then the usual time; the estimates sharpen in place. */
const FIRST_EFFORTS = [0.15, 1];
const LONG_EFFORT = 10;

export function reviewCard(
  table: Table,
  turns: readonly TurnView[],
  signal: AbortSignal,
): HTMLElement {
  const standing = h("div", {});
  const body = h("div", { class: "stack" });

  async function grade(efforts: readonly number[]): Promise<void> {
    fill(standing, h("span", { class: "thinking small" }, "Thinking…"));
    try {
      for (const effort of efforts) {
        const review = await search("review", table, signal, effort);
        if (!review) return;
        fill(
          body,
          h("p", { class: "summing-up" }, review.verdict),
          gradesPicture(review, turns),
          h("p", { class: "small soft" }, review.terms),
        );
        if (review.proven) {
          fill(standing, h("span", { class: "badge sure" }, "Proven"));
          return;
        }
      }
      const longer =
        !efforts.includes(LONG_EFFORT) &&
        button("quiet", "Think longer", () => grade([LONG_EFFORT]));
      fill(standing, longer, h("span", { class: "badge" }, "Estimate"));
    } catch (error) {
      fill(standing);
      fill(body, h("p", { class: "warning" }, messageOf(error)));
    }
  }

  void grade(FIRST_EFFORTS);
  return h(
    "section",
    { class: "review card stack", "aria-label": "Review" },
    h("div", { class: "cluster spread" }, h("h2", {}, "Review"), standing),
    body,
  );
}
