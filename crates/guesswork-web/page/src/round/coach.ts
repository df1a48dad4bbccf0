/** What is left, and the best guesses. */

import type { AdvisedGuess, CoachScreen, RoundScreen, Sample } from "#engine";
import { button, closeDialogs, openDialog, wordChips } from "../ui/controls";
import { type Child, h, Part } from "../ui/dom";
import { announce } from "../ui/messages";

/** Where the styles put the coach beside the board. */
const ROOMY = matchMedia("(min-width: 54rem) and (min-height: 30.01rem)");

function sampled(sample: Sample | null): Child {
  return (
    sample && [
      h("h3", { class: "eyebrow" }, sample.label),
      wordChips(sample.secrets),
      sample.more !== null && h("p", { class: "small soft" }, sample.more),
    ]
  );
}

export class Coach {
  readonly element: HTMLElement = h("section", {
    class: "coach card stack",
    "aria-label": "Coach",
    hidden: true,
  });
  readonly #content = new Part(this.element);
  #hadAdvice = false;

  constructor(
    signal: AbortSignal,
    private readonly pick: (guess: string) => void,
  ) {
    const fit = (): void => {
      this.element.classList.toggle("in-full", ROOMY.matches);
    };
    ROOMY.addEventListener("change", fit, { signal });
    fit();
  }

  update({ coach, showsCoach, searching }: RoundScreen): void {
    this.element.setAttribute("aria-busy", String(searching));
    this.element.hidden = !coach;
    const buttons = (): HTMLElement[] => [...this.element.querySelectorAll("button")];
    const focused = buttons().findIndex((known) => known === document.activeElement);
    const draw = (): Child => coach && [h("h2", {}, "Coach"), this.#draw(coach, showsCoach)];
    // Sharper figures must not take a button from under the keyboard's focus.
    if (this.#content.show([coach, showsCoach], draw)) buttons()[focused]?.focus();
    const best = coach?.advice?.guesses[0];
    if (best && !this.#hadAdvice)
      announce(`Left: ${coach.left?.summary ?? ""}. Try ${best.guess}.`);
    this.#hadAdvice = best !== undefined;
  }

  #choice({ guess, expected, proven, figures }: AdvisedGuess): HTMLElement {
    const label = [
      h("b", {}, guess),
      " ",
      h("span", { class: "expected" }, !proven && "≈", expected),
      h("span", { class: "figures" }, figures),
    ];
    const choose = (): void => {
      closeDialogs();
      this.pick(guess);
    };
    return h("li", {}, button("", label, choose));
  }

  #draw(coach: CoachScreen, advises: boolean): Child {
    const { left, advice, failure } = coach;
    const more = button("quiet more", "More", () =>
      openDialog("Coach", h("div", { class: "stack in-full" }, this.#draw(coach, advises))),
    );
    const isWaiting = failure === null && (!left || (advises && !advice));
    return [
      h(
        "p",
        { class: isWaiting ? "left thinking" : "left" },
        left ? `Left: ${left.summary}` : isWaiting && "Thinking…",
      ),
      (advice ?? left?.likely) && more,
      failure !== null && h("p", { class: "warning", role: "alert" }, failure),
      advises &&
        h(
          "ol",
          { class: "advice", "aria-label": "Best guesses" },
          advice?.guesses.map((guess) => this.#choice(guess)),
        ),
      [left?.widened, advises && left?.caveat].map(
        (note) => note && h("p", { class: "caveat small soft" }, note),
      ),
      left?.likely && h("div", { class: "remaining" }, sampled(left.likely), sampled(left.rarer)),
    ];
  }
}
