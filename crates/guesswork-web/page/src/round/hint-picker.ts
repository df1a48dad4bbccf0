/** Setting the hint for a guess, by touch or by key. The engine reads and checks the result. */

import type { BoardView, MarkView, Meanings, VerdictView } from "#engine";
import { ARROWS } from "../pictures/numbers";
import { MARKS, peg, pin, pins } from "../pictures/pieces";
import { type Child, classes, h, times } from "../ui/dom";
import { icon } from "../ui/icons";
import { announce } from "../ui/messages";
import { enterKey, eraseKey, key, keyRows } from "./keyboard";

export interface HintPicker {
  readonly keys: HTMLElement;
  /** Returns whether the key meant anything. */
  press(name: string): boolean;
}

export interface HintHost {
  readonly guess: readonly string[];
  readonly meanings: Meanings;
  /** Whether the player speaks of their own secret, not of a guess. */
  readonly thinker: boolean;
  readonly show: (pieces?: Child) => void;
  readonly answer: (hint: string) => void;
}

export function hintPicker(board: BoardView, host: HintHost): HintPicker {
  return { numbers: numberPicker, letters: letterPicker, pegs: pegPicker }[board.kind](host);
}

function numberPicker({ thinker, show, answer }: HintHost): HintPicker {
  const verdicts: readonly (readonly [VerdictView, string])[] = thinker
    ? [
        ["high", "Lower"],
        ["correct", "Correct"],
        ["low", "Higher"],
      ]
    : [
        ["low", "Too low"],
        ["correct", "Correct"],
        ["high", "Too high"],
      ];
  const byKey: Partial<Record<string, string>> = thinker
    ? { l: "lower", h: "higher", c: "correct" }
    : { l: "LO", h: "HI", c: "correct" };
  show();
  return {
    keys: keyRows("hints", "Hint", [
      verdicts.map(([verdict, label]) =>
        key({ "data-verdict": verdict }, [icon(ARROWS[verdict]), label], () => {
          answer(label);
        }),
      ),
    ]),
    press(name): boolean {
      const hint = byKey[name.toLowerCase()];
      if (hint !== undefined) answer(hint);
      return hint !== undefined;
    },
  };
}

/** The keys that set a mark. The first is its digit, in which the hint goes to the engine. */
const MARK_KEYS: Readonly<Record<MarkView, string>> = {
  inPlace: "2g",
  elsewhere: "1y+",
  absent: "0bx-.*",
};
const NEXT_MARK: Readonly<Record<MarkView, MarkView>> = {
  absent: "elsewhere",
  elsewhere: "inPlace",
  inPlace: "absent",
};

function letterPicker({ guess, meanings, show, answer }: HintHost): HintPicker {
  const marks = guess.map((): MarkView => "absent");
  let cursor = 0;
  const tiles = guess.map((letter, at) =>
    key({}, letter, () => {
      set(at, NEXT_MARK[marks[at] ?? "absent"], cursor);
    }),
  );
  const name = (at: number): string => `${guess[at] ?? ""}, ${meanings[marks[at] ?? "absent"]}`;

  function draw(): void {
    tiles.forEach((tile, at) => {
      tile.className = classes("tile", at === cursor && "cursor");
      tile.setAttribute("data-mark", marks[at] ?? "absent");
      tile.setAttribute("aria-label", `Letter ${String(at + 1)}: ${name(at)}`);
    });
  }
  function set(at: number, mark: MarkView, next: number): void {
    if (at < 0 || at >= guess.length) return;
    marks[at] = mark;
    cursor = next;
    draw();
    announce(name(at));
  }
  const type = (mark: MarkView): void => {
    set(cursor, mark, cursor + 1);
  };
  const erase = (): void => {
    set(cursor - 1, "absent", cursor - 1);
  };
  const enter = (): void => {
    answer(marks.map((mark) => MARK_KEYS[mark].charAt(0)).join(""));
  };

  draw();
  show(tiles);
  const markKeys = MARKS.map((mark) =>
    key({ class: "key labelled", "data-mark": mark }, meanings[mark], () => {
      type(mark);
    }),
  );
  const tip = h(
    "p",
    { class: "tip" },
    "Tap a letter to change its mark",
    h("span", {}, ", or type G, Y and B"),
    ".",
  );
  return {
    keys: keyRows("hints", "Hint", [tip, markKeys, [enterKey(enter), eraseKey(erase)]]),
    press(pressed): boolean {
      const mark = MARKS.find((known) => MARK_KEYS[known].includes(pressed.toLowerCase()));
      if (mark) type(mark);
      else if (pressed === "Backspace") erase();
      else if (pressed === "Enter") enter();
      else return false;
      return true;
    },
  };
}

function pegPicker({ guess, meanings, show, answer }: HintHost): HintPicker {
  const counts = [0, 0];
  let cursor = 0;
  const counters = (["exact", "misplaced"] as const).map((kind, counter) => {
    const meaning = kind === "exact" ? meanings.inPlace : meanings.elsewhere;
    const keys = times(guess.length + 1, (count) =>
      key({ "aria-label": `${String(count)} ${meaning}` }, String(count), () => {
        set(counter, count);
      }),
    );
    return {
      keys,
      element: h(
        "div",
        { class: "counter" },
        h("span", {}, pin(kind), meaning),
        h("div", { class: "key-row" }, keys),
      ),
    };
  });

  function draw(): void {
    counters.forEach(({ keys }, counter) => {
      keys.forEach((countKey, count) => {
        countKey.setAttribute("aria-pressed", String(count === counts[counter]));
      });
    });
    show([guess.map(peg), pins(guess.length, ...counts)]);
  }
  function set(counter: number, count: number): void {
    counts[counter] = count;
    cursor = 1 - counter;
    draw();
  }
  const enter = (): void => {
    answer(counts.join(","));
  };

  draw();
  return {
    keys: keyRows("hints", "Hint", [...counters.map(({ element }) => element), enterKey(enter)]),
    press(pressed): boolean {
      if (/^\d$/.test(pressed) && Number(pressed) <= guess.length) set(cursor, Number(pressed));
      else if (pressed === "Enter") enter();
      else return false;
      return true;
    },
  };
}
