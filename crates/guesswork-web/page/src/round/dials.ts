/** The keys with which a hint is set. */

import type { Dials, Meanings, Reply, RoundScreen } from "#engine";
import { intro } from "../engine/catalog";
import { ARROWS } from "../pictures/numbers";
import { MARKS, pin } from "../pictures/pieces";
import { h, times } from "../ui/dom";
import { icon } from "../ui/icons";
import { enterKey, eraseKey, key, keyRows, type Pad, type Send } from "./keyboard";

export function dialPad({ game, active }: RoundScreen, dials: Dials, send: Send): Pad {
  const { meanings } = intro(game);
  switch (dials.kind) {
    case "replies":
      return { element: replyKeys(dials.replies, send), update: () => undefined };
    case "marks":
      return { element: markKeys(meanings, send), update: () => undefined };
    case "pins":
      return pinCounters(active.length, meanings, send);
  }
}

function replyKeys(replies: readonly Reply[], send: Send): HTMLElement {
  const keys = replies.map(({ key: shortcut, label, note, verdict }) =>
    key(
      { "data-verdict": verdict, "aria-keyshortcuts": shortcut },
      [icon(ARROWS[verdict]), label, note !== null && h("small", {}, note)],
      () => {
        send({ reply: verdict });
      },
    ),
  );
  return keyRows("hints", "Hint", [keys]);
}

function markKeys(meanings: Meanings, send: Send): HTMLElement {
  const keys = MARKS.map((mark) =>
    key({ class: "key labelled", "data-mark": mark }, meanings[mark], () => {
      send({ mark });
    }),
  );
  const tip = h(
    "p",
    { class: "tip" },
    "Tap a tile to change its mark",
    h("span", {}, ", or type G, Y and B"),
    ".",
  );
  return keyRows("hints", "Hint", [tip, keys, [enterKey(send), eraseKey(send)]]);
}

function pinCounters(pegs: number, meanings: Meanings, send: Send): Pad {
  const counters = (["exact", "misplaced"] as const).map((kind, dial) => {
    const meaning = kind === "exact" ? meanings.inPlace : meanings.elsewhere;
    const keys = times(pegs + 1, (value) =>
      key({ "aria-label": `${String(value)} ${meaning}` }, String(value), () => {
        send({ setDial: { dial, value } });
      }),
    );
    const row = h("div", { class: "key-row" }, keys);
    return {
      kind,
      keys,
      element: h("div", { class: "counter" }, h("span", {}, pin(kind), meaning), row),
    };
  });
  return {
    element: keyRows("hints", "Hint", [...counters.map(({ element }) => element), enterKey(send)]),
    update({ dials }): void {
      if (dials?.kind !== "pins") return;
      for (const { kind, keys } of counters)
        keys.forEach((count, value) => {
          count.setAttribute("aria-pressed", String(value === dials[kind]));
        });
    },
  };
}
