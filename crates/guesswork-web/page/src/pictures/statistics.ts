import type { GroupScreen } from "#engine";
import { classes, h } from "../ui/dom";

/** A group's figures and its histogram, in which the bar of `marked` guesses stands out. */
export function groupPicture(group: GroupScreen, marked?: number): HTMLElement {
  const figures = group.figures.map(([name, value]) =>
    h("div", {}, h("dt", {}, name), h("dd", {}, value)),
  );
  const tallest = Math.max(1, ...group.histogram.map(({ games }) => games));
  const bars = group.histogram.map(({ guesses, games }) =>
    h(
      "li",
      {},
      h(
        "span",
        { class: "label" },
        String(guesses),
        h("span", { class: "unseen" }, " guesses, games won:"),
      ),
      h(
        "span",
        {
          class: classes("column", games === 0 && "none", guesses === marked && "marked"),
          "--share": games / tallest,
        },
        String(games),
      ),
    ),
  );
  return h(
    "div",
    { class: "stack" },
    h("dl", { class: "figures-row" }, figures),
    bars.length > 0 &&
      h("ol", { class: "histogram", "aria-label": "Games won, by guesses used" }, bars),
    h("p", { class: "small soft" }, [group.guesses, group.par].filter(Boolean).join(" ")),
  );
}
