import { button, field, openDialog } from "./controls";
import { type Child, fill, h } from "./dom";
import { icon } from "./icons";
import { announce } from "./messages";

const CONFIRMATION_MS = 2000;

/** Copies `text()`. Where the browser has no clipboard to offer, it shows the text instead. */
export function copyButton(style: string, label: Child, text: () => string): HTMLButtonElement {
  const element = button(style, label, async () => {
    try {
      await navigator.clipboard.writeText(text());
    } catch {
      const box = h("textarea", { readonly: true, rows: 9 }, text());
      openDialog("Copy this", field("The browser would not copy it for you", box));
      box.focus();
      box.select();
      return;
    }
    announce("Copied.");
    fill(element, icon("check"), "Copied");
    setTimeout(() => {
      fill(element, label);
    }, CONFIRMATION_MS);
  });
  return element;
}

/** A link that was just made, ready to be handed out. */
export function linkToHandOut(address: string): HTMLElement {
  const box = h("input", {
    readonly: true,
    value: address,
    onfocus: () => {
      box.select();
    },
  });
  return h(
    "div",
    { class: "stack" },
    field("Link", box),
    h(
      "div",
      { class: "cluster" },
      copyButton("button primary", [icon("link"), "Copy link"], () => address),
      h("a", { class: "button", href: address, target: "_blank" }, "Try it"),
    ),
  );
}
