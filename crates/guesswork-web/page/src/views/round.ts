/** Finds the round that an address means, and puts it on the screen. */

import { type Snapshot, Table, type TableInfo, wordsForRules } from "#engine";
import { dayName, today } from "../clock";
import { intro } from "../engine/catalog";
import { loadWords } from "../engine/load";
import { type Flags, go, link } from "../links";
import { help } from "../round/help";
import { fullResult } from "../round/result";
import { openDailyRules, openRules } from "../round/rules-form";
import { type Frame, RoundScreen } from "../round/screen";
import { archive } from "../store";
import { button, iconButton, openDialog } from "../ui/controls";
import { h } from "../ui/dom";
import { icon } from "../ui/icons";
import type { View } from "../ui/shell";

const TABS = [
  ["play", "Play"],
  ["daily", "Daily"],
  ["evil", "Evil"],
  ["think", "Think"],
  ["assist", "Assist"],
] as const;

/** Kept with the browser's history entry. A game played elsewhere is never stored, so it is kept whole. */
type Bookmark = { readonly id: string } | { readonly snapshot: Snapshot };

function bookmark(table: Table, { seat }: TableInfo): void {
  history.replaceState(
    (seat === "assist" ? { snapshot: table.snapshot() } : { id: table.id() }) satisfies Bookmark,
    "",
  );
}

/** The round that was on the screen before a reload, or before the player went on and came back. */
function bookmarked(): Table | undefined {
  const mark = history.state as Bookmark | null;
  return mark ? ("id" in mark ? archive.restore(mark.id) : Table.replay(mark.snapshot)) : undefined;
}

export async function dealt(
  seat: string,
  game: string,
  flags: Flags,
  signal: AbortSignal,
): Promise<View> {
  const earlier = bookmarked();
  if (earlier) return ordinary(earlier, signal);
  await loadWords(wordsForRules(game, seat, flags));
  const fresh = Table.deal(game, seat, flags);
  return ordinary(archive.unfinished(fresh, false) ?? fresh, signal);
}

export function daily(
  game: string,
  date: string | undefined,
  flags: Flags,
  signal: AbortSignal,
): Promise<View> {
  // A puzzle begun before midnight may be finished after it.
  const earlier = bookmarked();
  if (earlier?.view().status === "playing") return ordinary(earlier, signal);
  const fresh = Table.daily(game, date, flags);
  return ordinary(archive.further(fresh) ?? fresh, signal);
}

export function puzzle(code: string, signal: AbortSignal): Promise<View> {
  const fresh = Table.puzzle(code);
  return ordinary(bookmarked() ?? archive.unfinished(fresh, true) ?? fresh, signal, true);
}

export function stored(key: string, signal: AbortSignal): Promise<View> {
  const table = archive.restore(key);
  if (!table)
    throw new Error(
      "This browser does not have that game. To pass on a puzzle, use Share after the round.",
    );
  return ordinary(table, signal);
}

function tabs(info: TableInfo, current: string | undefined): HTMLElement {
  const tab = ([name, title]: (typeof TABS)[number]): HTMLElement =>
    h(
      "a",
      {
        href: link([name, info.game], name === "daily" ? {} : info.unusual),
        "aria-current": name === current && "page",
      },
      title,
    );
  return h("nav", { class: "seats segments", "aria-label": "Ways to play" }, TABS.map(tab));
}

function rulesButton(info: TableInfo, sent: boolean): HTMLElement {
  const { daily: date, game, seat, summary, rules } = info;
  const mode = info.unusual["mode"];
  const day = date === today() ? "Today" : date && dayName(date);
  const label = day ? [day, mode].filter(Boolean).join(", ") : summary;
  // A narrow screen has room for the first rule only.
  const [first, ...rest] = label.split(/(?=,)/);
  const text = [
    sent && h("span", { class: "detail" }, "Puzzle: "),
    first,
    h("span", { class: "detail" }, rest),
  ];
  const purpose = h("span", { class: "unseen" }, ": change the rules");
  return button(
    "quiet rules",
    [icon(date === null ? "rules" : "calendar"), h("span", {}, text), purpose],
    () => {
      if (date === null) openRules(game, seat, rules);
      else openDailyRules(game, date, rules);
    },
  );
}

async function ordinary(table: Table, signal: AbortSignal, sent = false): Promise<View> {
  await loadWords(table.wordsNeeded());
  const info = table.info();
  const restart = (): void => {
    go(link([info.seat, info.game], info.unusual));
  };
  const current = sent ? undefined : info.daily === null ? info.seat : "daily";
  return roundView(table, signal, {
    top: () => tabs(info, current),
    rules: rulesButton(info, sent),
    offersAdvice: info.coached,
    result: (over, view, undo) =>
      fullResult(
        over,
        view,
        [
          button(
            "button primary",
            current === info.seat && info.repeatable ? "Play again" : "Play another",
            restart,
          ),
          undo,
        ],
        signal,
      ),
    restart: info.repeatable ? restart : undefined,
    changed: (now) => {
      bookmark(now, info);
    },
  });
}

export function roundView(table: Table, signal: AbortSignal, frame: Frame): View {
  signal.throwIfAborted();
  const { game } = table.info();
  const screen = new RoundScreen(table, frame, signal);
  return {
    title: intro(game).title,
    content: screen.element,
    barButtons: iconButton("help", "How to play", () =>
      openDialog("How to play", h("div", { class: "help stack" }, help(game, frame.offersAdvice))),
    ),
    shown: (): void => {
      screen.start();
    },
  };
}
