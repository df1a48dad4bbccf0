/** The language in which the home screen offers its games of words. */

import { type FormField, roundForm } from "#engine";
import type { Fields } from "../browser/links";
import { recall, remember } from "../browser/remembered";
import { catalog } from "../engine/catalog";
import { menu } from "../ui/controls";
import type { Child } from "../ui/dom";

const NAME = "language";

function offeredBy(game: string): FormField | undefined {
  return roundForm(game, "play").fields.find(({ name }) => name === NAME);
}

/** The fields that start `game` in the chosen language. The first choice is the usual one. */
export function inChosenLanguage(game: string): Fields {
  const chosen = recall(NAME);
  const others = offeredBy(game)?.choices.slice(1) ?? [];
  return chosen !== undefined && others.some(({ value }) => value === chosen)
    ? { [NAME]: chosen }
    : {};
}

export function languageMenu(changed: () => void): Child {
  const offered = catalog().games.flatMap(({ name }) => offeredBy(name) ?? [])[0];
  const options = offered?.choices.map(({ value, label }) => [value, label] as const) ?? [];
  const element = menu("Words in", NAME, options, recall(NAME));
  element.classList.add("beside");
  element.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement) remember(NAME, target.value);
    changed();
  });
  return element;
}
