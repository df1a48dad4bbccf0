/** Appearance. Each setting is an attribute of the root element, which the styles read. */

import { type Choice, choices, form, openDialog, valuesOf } from "../ui/controls";
import { h } from "../ui/dom";
import { tile, MARKS } from "../pictures/pieces";
import { recall, remember } from "../browser/remembered";

interface Setting {
  readonly name: string;
  readonly label: string;
  /** The first is the default. */
  readonly options: readonly [Choice, ...Choice[]];
  /** What "system" means while this media query holds. */
  readonly system?: readonly [MediaQueryList, string];
}

const SETTINGS: readonly Setting[] = [
  {
    name: "theme",
    label: "Theme",
    options: [
      ["system", "System"],
      ["light", "Light"],
      ["dark", "Dark"],
    ],
    system: [matchMedia("(prefers-color-scheme: dark)"), "dark"],
  },
  {
    name: "palette",
    label: "Colours",
    options: [
      ["usual", "Usual"],
      ["colour-blind", "Colour-blind"],
    ],
  },
  {
    name: "motion",
    label: "Motion",
    options: [
      ["system", "System"],
      ["full", "Full"],
      ["reduced", "Reduced"],
    ],
    system: [matchMedia("(prefers-reduced-motion: reduce)"), "reduced"],
  },
];

let chosen = new URLSearchParams();

function valueOf({ name, options }: Setting): string {
  return (options.find(([value]) => value === chosen.get(name)) ?? options[0])[0];
}

function apply(): void {
  for (const setting of SETTINGS) {
    const value = valueOf(setting);
    document.documentElement.dataset[setting.name] =
      value === "system" && setting.system?.[0].matches ? setting.system[1] : value;
  }
  const paper = getComputedStyle(document.documentElement).getPropertyValue("--paper");
  for (const meta of document.querySelectorAll("meta[name=theme-color]"))
    meta.setAttribute("content", paper);
}

function load(): void {
  chosen = new URLSearchParams(recall("settings"));
  apply();
}

function choose(values: Record<string, string>): void {
  remember("settings", new URLSearchParams(values).toString());
  load();
}

export function startSettings(): void {
  load();
  addEventListener("storage", load);
  for (const { system } of SETTINGS) system?.[0].addEventListener("change", apply);
}

export function openSettings(): void {
  const fields = form(
    choose,
    SETTINGS.map((setting) =>
      choices(setting.label, setting.name, setting.options, valueOf(setting)),
    ),
  );
  fields.addEventListener("change", () => {
    choose(valuesOf(fields));
  });
  openDialog(
    "Appearance",
    fields,
    h(
      "div",
      { class: "row sample", "aria-hidden": "true" },
      MARKS.map((mark, at) => tile("ABC".charAt(at), mark)),
    ),
  );
}
