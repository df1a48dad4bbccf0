/** What follows a round: how it ended, the review and the statistics. */

import type { RoundView, Table } from "#engine";
import { puzzleLink } from "../links";
import { secretRow } from "../pictures/pieces";
import { groupPicture } from "../pictures/statistics";
import { isColourBlind } from "../settings";
import { archive } from "../store";
import { copyButton } from "../ui/copy";
import { type Child, h } from "../ui/dom";
import { icon } from "../ui/icons";
import { card } from "../ui/shell";
import { reviewCard } from "./review";

export function outcomeCard(
  table: Table,
  view: RoundView,
  buttons: Child,
  note?: string,
): HTMLElement {
  return h(
    "section",
    { class: "outcome card stack" },
    h("h2", { tabindex: -1 }, view.prompt),
    view.missedSecret && secretRow(table.info().game, view.missedSecret),
    h("div", { class: "cluster" }, buttons),
    note !== undefined && h("p", { class: "small soft" }, note),
  );
}

export function fullResult(
  table: Table,
  view: RoundView,
  buttons: Child,
  signal: AbortSignal,
): Child {
  const shareText = (): string => table.share(puzzleLink(""), isColourBlind()) ?? "";
  const share = shareText() !== "" && copyButton("button", [icon("share"), "Share"], shareText);
  const group = archive.groupOf(table);
  const { daily, coached } = table.info();
  const note = daily === null ? undefined : "There is a new daily puzzle at midnight.";
  return [
    outcomeCard(table, view, [buttons, share], note),
    view.turns.length > 0 && coached && reviewCard(table, view.turns, signal),
    group &&
      card(
        "Statistics",
        h("p", { class: "eyebrow" }, group.rules),
        groupPicture(group, view.status === "won" ? view.turns.length : undefined),
      ),
  ];
}
