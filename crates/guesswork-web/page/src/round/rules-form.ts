/** Choosing the rules. The fields are named as in a link. */

import { Table, wordsForRules } from "#engine";
import { today } from "../clock";
import { catalog } from "../engine/catalog";
import { loadWords } from "../engine/load";
import { type Flags, go, link } from "../links";
import {
  button,
  type Choice,
  choices,
  field,
  form,
  openDialog,
  plainInput,
  warning,
} from "../ui/controls";
import { type Child, h, messageOf, times } from "../ui/dom";

function numbers(from: number, to: number): Choice[] {
  return times(to - from + 1, (at) => [String(from + at), String(from + at)]);
}

export function rangeFields(flags: Flags): HTMLElement[] {
  return [
    field("From", plainInput({ name: "min", value: flags["min"] })),
    field("To", plainInput({ name: "max", value: flags["max"], inputmode: "numeric" })),
  ];
}

function presets(range: HTMLElement): HTMLElement {
  const choose = (max: string): void => {
    for (const input of range.querySelectorAll("input"))
      input.value = { min: "1", max }[input.name] ?? "";
    range.dispatchEvent(new Event("input", { bubbles: true }));
  };
  return h(
    "div",
    { class: "cluster presets" },
    catalog().difficulties.map(([name, max]) =>
      button("button", name, () => {
        choose(max);
      }),
    ),
  );
}

/** Where a secret is typed, it sets the length and needs no list. */
export function ruleFields(game: string, flags: Flags, secretIsTyped = false): Child {
  const pick = (label: string, name: string, options: readonly Choice[]): HTMLElement =>
    choices(label, name, options, flags[name]);
  const tries = field(
    "Tries",
    plainInput({ name: "tries", value: flags["tries"], placeholder: "usual", list: "tries-list" }),
  );
  const suggestions = h("datalist", { id: "tries-list" }, h("option", { value: "unlimited" }));
  if (game === "hilo") {
    const range = h("div", { class: "fields" }, rangeFields(flags), tries, suggestions);
    return [presets(range), range];
  }
  const own =
    game === "code"
      ? [
          pick("Pegs", "pegs", numbers(2, 8)),
          pick("Colours", "colors", numbers(2, 10)),
          pick("A digit may repeat", "repeats", [
            ["yes", "Yes"],
            ["no", "No"],
          ]),
        ]
      : [
          !secretIsTyped && [
            pick("Letters", "length", numbers(4, 8)),
            pick("Secrets", "answers", [
              ["common", "Common words"],
              ["broad", "Rarer ones too"],
            ]),
          ],
          game === "word" && modeField(flags),
        ];
  return [own, tries, suggestions];
}

function modeField(flags: Flags): Child {
  return [
    choices(
      "Mode",
      "mode",
      [
        ["normal", "Normal"],
        ["hard", "Hard"],
        ["ultra", "Ultra"],
      ],
      flags["mode"],
    ),
    h(
      "p",
      { class: "small soft" },
      "Hard: every revealed letter must be used. Ultra: a guess must fit every hint.",
    ),
  ];
}

/** `deal` makes a round of the chosen rules, to check them before the dialog closes. */
function openForm(title: string, fields: Child, deal: (chosen: Flags) => Promise<string>): void {
  const problem = warning();
  const start = (chosen: Flags): Promise<void> =>
    deal(chosen).then(go, (error: unknown) => {
      problem.textContent = messageOf(error);
    });
  openDialog(title, form(start, fields, problem, h("button", { class: "button primary" }, "Play")));
}

export function openRules(game: string, seat: string, flags: Flags): void {
  openForm("Rules", ruleFields(game, flags), async (chosen) => {
    await loadWords(wordsForRules(game, seat, chosen));
    return link([seat, game], Table.deal(game, seat, chosen).info().unusual);
  });
}

export function openDailyRules(game: string, date: string, flags: Flags): void {
  const fields = [
    field("Date", h("input", { type: "date", name: "date", value: date, required: true })),
    h(
      "p",
      { class: "small soft" },
      "Everyone gets the same puzzle on the same date. Only today's counts towards your streak, and one that you have begun keeps its rules.",
    ),
    game === "word" && modeField(flags),
  ];
  openForm("Daily puzzle", fields, async ({ date: day = "", ...chosen }) => {
    const table = Table.daily(game, day, chosen);
    await loadWords(table.wordsNeeded());
    return link(day === today() ? ["daily", game] : ["daily", game, day], table.info().unusual);
  });
}
