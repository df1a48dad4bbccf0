/** A pupil's way through a teacher's list. */

import { Attempt, type Progress } from "#engine";
import { reopen } from "../links";
import { recall, remember } from "../remembered";
import { outcomeCard } from "../round/result";
import { archive } from "../store";
import { button } from "../ui/controls";
import { copyButton } from "../ui/copy";
import { h } from "../ui/dom";
import { card, page, type View } from "../ui/shell";
import { roundView } from "./round";

/** A link is scrambled, so its start tells it from any other. */
const NAME_LENGTH = 24;

function begin(name: string): string {
  const firstId = String(crypto.getRandomValues(new BigUint64Array(1))[0]);
  remember(name, firstId);
  return firstId;
}

function steps({ title, words }: Progress, current: number): HTMLElement {
  return h(
    "div",
    { class: "lesson-top" },
    h(
      "p",
      { class: "cluster spread small" },
      h("b", {}, title),
      h("span", { class: "soft" }, `Word ${String(current + 1)} of ${String(words.length)}`),
    ),
    h(
      "div",
      { class: "steps" },
      words.map(({ status }, at) =>
        h("i", { class: status === "playing" && at === current ? "now" : status }),
      ),
    ),
  );
}

function summary({ title, words }: Progress, result: string, again: () => void): View {
  const rows = words.map(({ word, status, guesses }) =>
    h(
      "li",
      {},
      h("b", {}, word),
      h(
        "span",
        { class: status === "won" ? "badge sure" : "badge" },
        status === "won" ? `found in ${String(guesses)}` : "not found",
      ),
    ),
  );
  return page(
    title,
    "That was the last word. Copy your result, and hand it in.",
    "narrow",
    card(
      "Your result",
      h("p", { class: "hand-in" }, result),
      h(
        "div",
        { class: "cluster" },
        copyButton("button primary", "Copy result", () => result),
        button("button", "Start again", again),
      ),
    ),
    card("The words", h("ol", { class: "listing" }, rows)),
  );
}

function attemptAt(name: string, text: string): Attempt {
  return new Attempt(text, BigInt(recall(name) ?? begin(name)));
}

/** The unfinished list that a stored game belongs to. On its own the game would spoil that list. */
export function lessonAround(key: string, signal: AbortSignal): View | undefined {
  const name = recall(`list-of.${archive.restore(key)?.id() ?? ""}`);
  const text = name && recall(`${name}.text`);
  const isOpen = name && text && attemptAt(name, text).progress(archive).result === null;
  return isOpen ? lesson(text, signal) : undefined;
}

export function lesson(text: string, signal: AbortSignal): View {
  const name = `list.${text.slice(0, NAME_LENGTH)}`;
  const attempt = attemptAt(name, text);
  const progress = attempt.progress(archive);
  if (progress.result !== null) {
    return summary(progress, progress.result, () => {
      begin(name);
      reopen();
    });
  }
  const current = progress.words.findIndex(({ status }) => status === "playing");
  const fresh = attempt.table(current);
  remember(`${name}.text`, text);
  remember(`list-of.${fresh.id()}`, name);
  const next = current + 1 < progress.words.length ? "Next word" : "See your result";
  // Advice and reviews would name the other words of the list.
  return roundView(archive.further(fresh) ?? fresh, signal, {
    top: () => steps(attempt.progress(archive), current),
    rules: h("span", { class: "rules small soft" }, "Any letters will do"),
    offersAdvice: false,
    result: (table, view) => outcomeCard(table, view, button("button primary", next, reopen)),
  });
}
