import type { GameIntro } from "#engine";
import { catalog } from "../engine/catalog";
import { link } from "../links";
import { numberTurns } from "../pictures/numbers";
import { turnRow } from "../pictures/pieces";
import { archive } from "../store";
import { h } from "../ui/dom";
import { icon, type IconName } from "../ui/icons";
import type { View } from "../ui/shell";

function gameCard({ name, title, tagline, showcase }: GameIntro): HTMLElement {
  const daily = archive.todaysDaily(name);
  const done = daily !== undefined && daily.status !== "playing";
  const others = catalog().seats.filter((seat) => seat.name !== "play");
  return h(
    "li",
    { class: "game-card card", "data-game": name },
    h(
      "a",
      { class: "art", href: link(["play", name]), tabindex: -1, "aria-hidden": "true" },
      name === "hilo" ? numberTurns(showcase) : showcase.map((turn) => turnRow(turn)),
    ),
    h(
      "div",
      { class: "about" },
      h("h2", {}, title),
      h("p", { class: "soft" }, `${tagline}.`),
      h(
        "div",
        { class: "cluster" },
        h(
          "a",
          { class: "button primary", href: link(["play", name]), "aria-label": `Play ${title}` },
          "Play",
        ),
        h(
          "a",
          {
            class: "button",
            href: link(["daily", name]),
            "aria-label": `Daily ${title}${done ? ", done" : ""}`,
          },
          icon(done ? "check" : "calendar"),
          "Daily",
        ),
      ),
      h(
        "div",
        { class: "cluster others" },
        others.map((seat) =>
          h(
            "a",
            {
              class: "quiet",
              href: link([seat.name, name]),
              title: seat.tagline,
              "aria-label": `${seat.title}: ${title}`,
            },
            seat.title,
          ),
        ),
      ),
    ),
  );
}

function extra(path: string, name: IconName, title: string, text: string): HTMLElement {
  return h(
    "li",
    {},
    h(
      "a",
      { class: "card", href: link([path]) },
      icon(name),
      h("div", {}, h("b", {}, title), h("p", { class: "small soft" }, text)),
    ),
  );
}

export function home(): View {
  const unfinished = archive.lastUnfinished();
  const content = h(
    "div",
    { class: "page stack" },
    h(
      "header",
      { class: "hero" },
      h("h1", {}, "How few guesses do you need?"),
      h(
        "p",
        {},
        "Four guessing games, a perfect opponent, and a coach that tells your skill from your luck.",
      ),
    ),
    unfinished &&
      h(
        "a",
        { class: "button resume", href: link(["game", unfinished.key]) },
        `Resume ${unfinished.title}: ${unfinished.result}`,
      ),
    h("ul", { class: "games" }, catalog().games.map(gameCard)),
    h(
      "ul",
      { class: "extras" },
      extra("why", "tree", "Why seven tries?", "See how halving finds any number."),
      extra("create", "link", "Send a puzzle", "Choose a secret for a friend to find."),
      extra("teach", "list", "For teachers", "Turn a spelling list into one link."),
    ),
    h(
      "footer",
      { class: "small soft" },
      "Works offline, and keeps your games in this browser. ",
      h("a", { href: link(["about"]) }, "About and credits"),
    ),
  );
  return { title: "", content };
}
