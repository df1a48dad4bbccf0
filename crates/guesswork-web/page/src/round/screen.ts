/** A round in any seat: it passes the player's moves to the engine, and draws what comes back. */

import type { Refusal, RoundView, Table, TableInfo } from "#engine";
import { intro } from "../engine/catalog";
import { Latest, search } from "../engine/search";
import { legend } from "../pictures/legend";
import { archive, onArrival, save } from "../store";
import { button } from "../ui/controls";
import { type Child, fill, h, messageOf, times } from "../ui/dom";
import { icon } from "../ui/icons";
import { announce } from "../ui/messages";
import { type Board, drawBoard, scrollToNewest } from "./board";
import { Coach } from "./coach";
import { GuessEntry } from "./guess-entry";
import { help } from "./help";
import { type HintPicker, hintPicker } from "./hint-picker";
import { isForTheGame } from "./key-press";
import { playerGivesHints, tools } from "./tools";

/** What surrounds a round, which differs between a pupil's list and every other game. */
export interface Frame {
  readonly top: () => HTMLElement;
  /** The first of the tools: the rules in force. */
  readonly rules: Child;
  readonly offersAdvice: boolean;
  /** `undo` is a button where the last hint was the player's own, and may have been a slip. */
  readonly result: (table: Table, view: RoundView, undo: Child) => Child;
  readonly restart?: (() => void) | undefined;
  /** Hears of every change, so that a reload can come back to it. */
  readonly changed?: (table: Table) => void;
}

export class RoundScreen {
  readonly element: HTMLElement;
  readonly #top = h("div", { class: "top" });
  readonly #prompt = h("div", { class: "prompt" });
  readonly #boardArea = h("div", { class: "board", tabindex: -1 });
  readonly #refusal = h("p", { class: "refusal", role: "alert" });
  readonly #side = h("div", { class: "side stack" });
  readonly #tools = h("div", { class: "tools" });
  readonly #pad = h("div", { class: "pad" });
  readonly #help: HTMLElement;
  readonly #info: TableInfo;
  readonly #entry: GuessEntry;
  readonly #coach: Coach;
  readonly #thoughts: Latest;
  #view: RoundView;
  #board: Board | undefined;
  #picker: HintPicker | undefined;
  #coaching: boolean;
  #widened = false;

  constructor(
    private table: Table,
    private readonly frame: Frame,
    private readonly signal: AbortSignal,
  ) {
    this.#info = table.info();
    this.#view = table.view();
    this.#coaching = this.#info.seat === "assist";
    this.#thoughts = new Latest(signal);
    this.#coach = new Coach(signal, (guess) => {
      this.#entry.set(guess);
      this.#focus();
    });
    this.#entry = new GuessEntry(this.#view.board, {
      symbols: (text): string[] => this.table.symbols(text),
      changed: (): void => {
        this.#showTyped();
      },
      submit: (text): void => void this.#submit(text),
    });
    this.#help = h(
      "section",
      { class: "help card stack" },
      h("h2", {}, "How to play"),
      help(this.#info.game, frame.offersAdvice),
    );
    const stage = h("div", { class: "stage" }, this.#entry.input, this.#boardArea, this.#refusal);
    this.element = h(
      "div",
      { class: "round" },
      this.#top,
      this.#prompt,
      stage,
      this.#side,
      this.#tools,
      this.#pad,
    );
    document.addEventListener(
      "keydown",
      (event) => {
        this.#press(event);
      },
      { signal },
    );
    onArrival(() => {
      this.#catchUp();
    }, signal);
  }

  /** Call once the element is in the document. */
  start(): void {
    this.#update(false);
    this.#focus();
    announce(this.#view.prompt);
  }

  get #typing(): boolean {
    return (
      this.#view.status === "playing" && this.#view.pending === null && this.#info.seat !== "think"
    );
  }

  #focus(): void {
    (this.#typing ? this.#entry.input : this.#boardArea).focus({ preventScroll: true });
  }

  #press(event: KeyboardEvent): void {
    if (!isForTheGame(event)) return;
    if (this.#typing) this.#entry.press(event);
    else if (!event.repeat && !event.ctrlKey && !event.metaKey && this.#picker?.press(event.key)) {
      event.preventDefault();
      // Or the Enter that ends the hint would press whichever button had the focus.
      if (this.#view.status === "playing") this.#focus();
    }
  }

  async #submit(text: string): Promise<void> {
    if (!this.#typing) return;
    const assisting = this.#info.seat === "assist";
    if (this.#refuse(assisting ? this.table.propose(text) : this.table.guess(text))) return;
    // The row stays as it was typed, and typing goes on unseen, until the move is stored.
    this.#board = undefined;
    this.#entry.set("");
    if (!assisting) await save(this.table);
    if (!this.signal.aborted) this.#update(!assisting);
  }

  /** A move whose hint, if it has one, the player already knows. */
  #move(refusal: Refusal | undefined, reveal = false): void {
    if (this.#refuse(refusal)) return;
    void save(this.table);
    this.#update(reveal);
  }

  #refuse(refusal: Refusal | undefined): boolean {
    if (!refusal) return false;
    this.#say(refusal.message);
    const rows = [...(this.#board?.turns ?? []), this.#board?.active];
    rows.forEach((row, at) => row?.classList.toggle("at-odds", refusal.turns.includes(at + 1)));
    const active = this.#board?.active;
    active?.addEventListener(
      "animationend",
      () => {
        active.classList.remove("refused");
      },
      { once: true },
    );
    active?.classList.add("refused");
    return true;
  }

  /** Floats over whichever end of the board the player is not looking at. */
  #say(message: string): void {
    const area = this.#boardArea.getBoundingClientRect();
    const active = this.#board?.active?.getBoundingClientRect();
    this.#refusal.classList.toggle(
      "above",
      active !== undefined && active.top > area.top + area.height * 0.45,
    );
    fill(this.#refusal, message === "" ? [] : message);
  }

  #catchUp(): void {
    const further = archive.further(this.table);
    if (!further) return;
    this.table = further;
    this.#update(false);
    if (this.#view.status === "playing") this.#say("This round went on in another tab.");
  }

  #update(reveal: boolean): void {
    const hadFocus =
      this.element.contains(document.activeElement) || document.activeElement === document.body;
    const view = (this.#view = this.table.view());
    const over = view.status !== "playing";
    this.#thoughts.next();
    this.frame.changed?.(this.table);
    this.element.classList.toggle("over", over);
    this.#prompt.hidden = this.#pad.hidden = this.#tools.hidden = over;
    this.#entry.input.hidden = !this.#typing;
    this.#board = drawBoard(view, reveal);
    fill(this.#top, this.frame.top());
    fill(this.#boardArea, this.#board.element);
    fill(this.#refusal);
    if (reveal) announce(`${view.turns.at(-1)?.spoken ?? ""} ${view.prompt}`);
    if (over) this.#drawResult(hadFocus);
    else this.#drawPlay(hadFocus);
  }

  #drawResult(takeFocus: boolean): void {
    this.#picker = undefined;
    this.#coach.hide();
    fill(this.#pad);
    const undo =
      playerGivesHints(this.#info) &&
      button("button", [icon("undo"), "Undo"], () => {
        this.#move(this.table.undo());
      });
    fill(this.#side, this.frame.result(this.table, this.#view, undo));
    if (takeFocus) this.#side.querySelector("h2")?.focus({ preventScroll: true });
    this.#side.firstElementChild?.scrollIntoView({ block: "nearest" });
  }

  #drawPlay(takeFocus: boolean): void {
    const view = this.#view;
    fill(this.#prompt, h("p", {}, view.prompt), legend(this.#info.game));
    if (!this.#help.isConnected) fill(this.#side, this.#help, this.#coach.element);
    this.#drawTools();
    this.#drawPad();
    if (view.pending === null) this.#advise();
    if (this.#board) scrollToNewest(this.#board);
    if (takeFocus) this.#focus();
    if (this.#info.seat === "think" && view.pending === null) void this.#think();
  }

  #drawPad(): void {
    const { board, pending } = this.#view;
    this.#picker = undefined;
    this.#pad.inert = !this.#typing && !pending;
    if (this.#typing) {
      fill(this.#pad, this.#entry.keys(board, this.#info));
      this.#showTyped();
      return;
    }
    // While the computer thinks, its keys are there but inert, so that nothing jumps.
    const picker = hintPicker(board, {
      guess: pending ?? times(board.kind === "numbers" ? 0 : board.length, () => ""),
      meanings: intro(this.#info.game).meanings,
      thinker: this.#info.seat === "think",
      show: (pieces) => {
        fill(this.#refusal);
        if (pending) this.#board?.showGuess(pending, pieces);
      },
      answer: (hint) => {
        this.#move(this.table.answer(hint), true);
      },
    });
    if (pending) this.#picker = picker;
    fill(this.#pad, picker.keys);
  }

  #drawTools(): void {
    fill(
      this.#tools,
      this.frame.rules,
      tools(this.#info, this.#view, {
        advice: this.frame.offersAdvice
          ? {
              on: this.#coaching,
              toggle: (on): void => {
                this.#coaching = on;
                this.#advise();
                if (this.#board) scrollToNewest(this.#board);
              },
            }
          : undefined,
        undo: () => {
          this.#move(this.table.undo());
        },
        giveUp: () => {
          this.#move(this.table.giveUp());
        },
        restart: this.frame.restart,
        ownKeyboard: () => {
          this.#entry.useDeviceKeyboard();
        },
      }),
    );
  }

  #showTyped(): void {
    fill(this.#refusal);
    if (this.#typing) this.#board?.showGuess(this.#entry.symbols);
  }

  #advise(): void {
    if (!this.#coaching) {
      this.#coach.hide();
      return;
    }
    this.table.markAdvised();
    void save(this.table);
    void this.#coach.advise(this.table);
  }

  async #think(): Promise<void> {
    try {
      const thought = await search("thought", this.table, this.#thoughts.next());
      if (!thought?.guess || this.#refuse(this.table.propose(thought.guess))) return;
      this.#update(false);
      announce(this.#view.prompt);
      if (thought.note !== null && !this.#widened) this.#say(thought.note);
      this.#widened = thought.note !== null;
    } catch (error) {
      this.#say(messageOf(error));
    }
  }
}
