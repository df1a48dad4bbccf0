/** What an address shows. */

import { type Child, h } from "./dom";

export interface View {
  readonly title: string;
  readonly content: HTMLElement;
  /** A view that fills the screen has its heading, and its own buttons, in the bar. */
  readonly barButtons?: Child;
  /** Called once the content is in the document. */
  readonly shown?: () => void;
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
