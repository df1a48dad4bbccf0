/** The bar at the top, and the place below it where a view is shown. */

import { openSettings } from "../settings";
import { iconButton } from "./controls";
import { type Child, fill, h } from "./dom";
import { icon } from "./icons";

export interface View {
  readonly title: string;
  readonly content: HTMLElement;
  /** A view that fills the screen has its heading, and its own buttons, in the bar. */
  readonly barButtons?: Child;
  /** Called once the content is in the document. */
  readonly shown?: () => void;
}

const bar = h("header", { class: "bar" });
const main = h("main", { tabindex: -1 });

export function show(view: View): void {
  if (!main.isConnected) document.querySelector(".starting")?.replaceWith(bar, main);
  document.title = view.title === "" ? "Guesswork" : `${view.title} · Guesswork`;
  fill(
    bar,
    h(
      "a",
      { class: "brand", href: "#/", "aria-label": "Guesswork: all games" },
      h("img", { src: "icon.svg", alt: "" }),
      h("span", {}, "Guesswork"),
    ),
    view.barButtons !== undefined && h("h1", {}, view.title),
    h(
      "nav",
      { "aria-label": "Site" },
      view.barButtons,
      h(
        "a",
        { class: "icon-button", href: "#/stats", "aria-label": "Statistics", title: "Statistics" },
        icon("stats"),
      ),
      iconButton("settings", "Appearance", openSettings),
    ),
  );
  fill(main, view.content);
  scrollTo(0, 0);
  main.focus({ preventScroll: true });
  view.shown?.();
}

/** A view that is read from top to bottom. */
export function page(
  title: string,
  lead: Child,
  width: "wide" | "narrow",
  ...children: Child[]
): View {
  const header = h("header", { class: "stack" }, h("h1", {}, title), h("p", {}, lead));
  return { title, content: h("div", { class: `page stack ${width}` }, header, children) };
}

export function card(title: string, ...children: Child[]): HTMLElement {
  return h("section", { class: "card stack" }, h("h2", {}, title), children);
}
