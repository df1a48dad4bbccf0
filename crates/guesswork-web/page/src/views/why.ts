/** "Why seven tries?": binary search, for a range and a number of tries that the reader can change. */

import type { Halving } from "#search";
import { Latest } from "../browser/latest";
import { halving } from "../engine/search";
import { type Fields, link } from "../browser/links";
import { numberRows, track } from "../pictures/numbers";
import { treePicture } from "../pictures/tree";
import { field, form, plainInput, valuesOf, warning } from "../ui/controls";
import { classes, fill, h, messageOf } from "../ui/dom";
import { card, page, type View } from "../ui/view";

const FIRST_EXAMPLE: Fields = { min: "1", max: "100", tries: "7", secret: "76" };

function reachTable({ levels, tries }: Halving): HTMLElement {
  const heading = (text: string, columns = 1): HTMLElement =>
    h("th", { scope: "col", colspan: columns }, text);
  const rows = levels.map(({ found, reach, share }, at) =>
    h(
      "tr",
      { class: classes(at >= tries && "missed") },
      h("th", { scope: "row" }, String(at + 1)),
      h("td", {}, found),
      h("td", { class: "share" }, track({ from: 0, to: share })),
      h("td", {}, reach, at >= tries && h("span", { class: "unseen" }, " (too many tries)")),
    ),
  );
  return h(
    "table",
    { class: "reach" },
    h("thead", {}, h("tr", {}, heading("Guess"), heading("Found by it", 2), heading("Reach"))),
    h("tbody", {}, rows),
  );
}

export function why(linked: Fields, signal: AbortSignal): View {
  const start =
    Object.keys(linked).length > 0 ? { min: "1", max: "100", ...linked } : FIRST_EXAMPLE;
  const secret = plainInput({ name: "secret", value: start["secret"] });
  const tries = plainInput({
    name: "tries",
    value: start["tries"],
    inputmode: "numeric",
    placeholder: "enough",
  });
  const searches = new Latest(signal);
  const problem = warning();
  const finding = h("div", { class: "stack", "aria-live": "polite" });
  const tree = h("figure", { class: "stack" });
  const steps = h("div", { class: "stack trace" });
  const table = h("div", {});
  const fields = form(
    update,
    h(
      "div",
      { class: "fields" },
      field("From", plainInput({ name: "min", value: start["min"] })),
      field("To", plainInput({ name: "max", value: start["max"], inputmode: "numeric" })),
      field("Tries", tries),
      field("Secret", secret),
    ),
    problem,
  );

  const details = h(
    "div",
    { class: "columns", hidden: true },
    card("One secret, step by step", steps),
    card("How far each try reaches", table),
  );

  let shown: Halving | undefined;

  function drawTree(): void {
    if (!shown) return;
    const traced = shown.trace?.rows.map(({ guess }) => guess) ?? [];
    const pick = (number: string): void => {
      secret.value = number;
      update();
    };
    fill(
      tree,
      treePicture(shown, traced, tree.clientWidth, pick),
      h(
        "figcaption",
        { class: "small soft" },
        "Each row is one guess. Go left if it was too high, and right if it was too low. ",
        shown.tries < shown.levels.length && "The numbers below the dashed line are out of reach. ",
        shown.cutShort,
      ),
    );
  }

  function draw(found: Halving | undefined): void {
    if (!found) return;
    shown = found;
    details.hidden = false;
    const { trace, untraced } = found;
    fill(problem);
    fill(
      finding,
      h("p", { class: "finding" }, found.finding),
      h("p", { class: "soft" }, found.detail),
    );
    fill(
      steps,
      trace
        ? [h("p", {}, trace.finding), numberRows(trace.rows)]
        : h("p", { class: "soft" }, untraced ?? "Type a secret, or pick one in the tree."),
    );
    fill(table, reachTable(found));
    drawTree();
    history.replaceState(null, "", link(["why"], valuesOf(fields)));
  }

  function update(): void {
    const { secret: traced = "", ...rules } = valuesOf(fields);
    halving(rules, traced, searches.next()).then(draw, (error: unknown) => {
      fill(problem, messageOf(error));
    });
  }

  fields.addEventListener("input", update);
  addEventListener("resize", drawTree, { signal });
  const view = page(
    "Why seven tries?",
    "Guess the middle, and the hint throws away half of what is left. One try can find 1 number, two can find 3, three can find 7, and seven can find 127: more than a hundred.",
    "wide",
    h("section", { class: "card stack" }, fields, finding, tree),
    details,
  );
  return { ...view, shown: update };
}
