/** The small buttons between the board and the keys. */

import type { RoundView, TableInfo } from "#engine";
import { button, closeDialogs, openDialog } from "../ui/controls";
import { type Child, h } from "../ui/dom";
import { icon, type IconName } from "../ui/icons";
import { key } from "./keyboard";

interface ToolActions {
  readonly advice: { readonly on: boolean; readonly toggle: (on: boolean) => void } | undefined;
  readonly undo: () => void;
  readonly giveUp: () => void;
  readonly restart: (() => void) | undefined;
  readonly ownKeyboard: () => void;
}

function tool(name: IconName, label: string, act: () => void): HTMLButtonElement {
  return key({ class: "quiet" }, [icon(name), label], act);
}

function adviceSwitch({ on, toggle }: NonNullable<ToolActions["advice"]>): HTMLElement {
  const element = tool("advice", "Advice", () => {
    on = !on;
    element.setAttribute("aria-pressed", String(on));
    toggle(on);
  });
  element.setAttribute("aria-pressed", String(on));
  return element;
}

function confirmGivingUp(giveUp: () => void): void {
  const confirm = button("button primary", "Show the secret", () => {
    closeDialogs();
    giveUp();
  });
  openDialog(
    "Give up?",
    h("p", {}, "The round counts as lost. If you just leave, it waits for you."),
    h("div", { class: "cluster" }, confirm, button("button", "Keep playing", closeDialogs)),
  );
}

export function playerGivesHints({ seat }: TableInfo): boolean {
  return seat === "think" || seat === "assist";
}

export function tools(info: TableInfo, view: RoundView, actions: ToolActions): Child {
  if (!playerGivesHints(info)) {
    return [
      info.lacksKeys && tool("keyboard", "Other letters", actions.ownKeyboard),
      actions.advice && adviceSwitch(actions.advice),
      tool("flag", "Give up", () => {
        confirmGivingUp(actions.giveUp);
      }),
    ];
  }
  const undo = tool("undo", "Undo", actions.undo);
  undo.disabled = view.turns.length === 0 && (info.seat === "think" || view.pending === null);
  return [undo, actions.restart && tool("restart", "Restart", actions.restart)];
}
