/** What is left, and the best guesses. */

import type { Table } from "#engine";
import type { AdviceView } from "#search";
import { Latest, search } from "../engine/search";
import { button, closeDialogs, openDialog } from "../ui/controls";
import { type Child, fill, h, messageOf } from "../ui/dom";
import { announce } from "../ui/messages";

/** Where the styles put the coach beside the board. */
const ROOMY = matchMedia("(min-width: 54rem) and (min-height: 30.01rem)");

/** Estimates get a second, longer search. */
const EFFORTS = [1, 6];

export function wordChips(words: readonly string[]): HTMLElement {
  return h(
    "ul",
    { class: "words" },
    words.map((word) => h("li", {}, word)),
  );
}

export class Coach {
  readonly element: HTMLElement = h("section", {
    class: "coach card stack",
    "aria-label": "Coach",
    hidden: true,
  });
  readonly #searches: Latest;

  constructor(
    signal: AbortSignal,
    private readonly pick: (guess: string) => void,
  ) {
    this.#searches = new Latest(signal);
    const fit = (): void => {
      this.element.classList.toggle("in-full", ROOMY.matches);
    };
    ROOMY.addEventListener("change", fit, { signal });
    fit();
  }

  hide(): void {
    this.#searches.next();
    this.element.hidden = true;
  }

  async advise(table: Table): Promise<void> {
    this.element.hidden = false;
    fill(
      this.element,
      h("h2", {}, "Coach"),
      h("p", { class: "left thinking" }, "Thinking…"),
      h("div", { class: "advice" }),
    );
    try {
      const signal = this.#searches.next();
      for (const effort of EFFORTS) {
        const advice = await search("advice", table, signal, effort);
        if (!advice) return;
        // Sharper figures must not take a button from under the keyboard's focus.
        if (this.element.contains(document.activeElement)) return;
        fill(this.element, h("h2", {}, "Coach"), this.#draw(advice));
        if (effort === 1)
          announce(
            `Left: ${advice.left}. ${advice.guesses[0] ? `Try ${advice.guesses[0].guess}.` : ""}`,
          );
        if (advice.proven) return;
      }
    } catch (error) {
      fill(this.element, h("p", { class: "warning", role: "alert" }, messageOf(error)));
    }
  }

  #draw(advice: AdviceView): Child {
    const more = button("quiet more", "More", () =>
      openDialog("Coach", h("div", { class: "stack in-full" }, this.#draw(advice))),
    );
    const guesses = advice.guesses.map(({ guess, expected, figures }) => {
      const label = [
        h("b", {}, guess),
        " ",
        h("span", { class: "expected" }, expected),
        h("span", { class: "figures" }, figures),
      ];
      return h(
        "li",
        {},
        button("", label, () => {
          closeDialogs();
          this.pick(guess);
        }),
      );
    });
    return [
      h(
        "div",
        { class: "left cluster" },
        h("p", {}, h("span", { class: "detail" }, "Left: "), advice.left),
        more,
      ),
      h("ol", { class: "advice", "aria-label": "Best guesses" }, guesses),
      advice.notes.map((note) => h("p", { class: "caveat small soft" }, note)),
      advice.sample.length > 0 &&
        h(
          "div",
          { class: "remaining" },
          h("h3", { class: "eyebrow" }, "Still possible"),
          wordChips(advice.sample),
          advice.more !== null && h("p", { class: "small soft" }, advice.more),
          advice.rarer.length > 0 && [
            h("h3", { class: "eyebrow" }, "Rarer"),
            wordChips(advice.rarer),
          ],
        ),
    ];
  }
}
