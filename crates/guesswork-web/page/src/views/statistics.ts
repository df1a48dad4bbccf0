/** Statistics, the list of games, and moving them to and from the terminal. */

import type { GameLine } from "#engine";
import { timeName } from "../browser/clock";
import { link } from "../browser/links";
import { groupPicture } from "../pictures/statistics";
import { archive, importGames, onArrival } from "../store/games";
import { allPupils, listLinks } from "../store/pupils";
import { button, fileButton } from "../ui/controls";
import { type Child, fill, h, messageOf } from "../ui/dom";
import { card, page, type View } from "../ui/view";

const GAMES_AT_A_TIME = 20;
const DOWNLOAD_MS = 60_000;

function gameRow({ key, title, rules, status, result, millis }: GameLine): HTMLElement {
  const action = status === "unfinished" ? "Resume" : "Review";
  return h(
    "li",
    {},
    h(
      "div",
      {},
      h("p", {}, h("b", {}, title), ` · ${result}`),
      h("p", { class: "small soft" }, `${rules} · ${timeName(millis)}`),
    ),
    h(
      "a",
      { class: "quiet", href: link(["game", key]), "aria-label": `${action} ${title}, ${result}` },
      action,
    ),
  );
}

/** A pupil who no longer has the teacher's link finds the result here. */
function listsCard(): Child {
  const titles = new Map(allPupils().map(({ list, progress }) => [list, progress.title]));
  const row = ([list, title]: [string, string]): HTMLElement =>
    h(
      "li",
      {},
      h("b", {}, title),
      h(
        "a",
        { class: "quiet", href: link(["list", list]), "aria-label": `Results of ${title}` },
        "Results",
      ),
    );
  return (
    titles.size > 0 && card("Teachers' lists", h("ol", { class: "listing" }, [...titles].map(row)))
  );
}

function exportGames(): void {
  const address = URL.createObjectURL(new Blob([archive.export()], { type: "application/jsonl" }));
  h("a", { href: address, download: "guesswork-history.jsonl" }).click();
  setTimeout(() => {
    URL.revokeObjectURL(address);
  }, DOWNLOAD_MS);
}

export function statistics(signal: AbortSignal): View {
  const groups = h("div", { class: "columns" });
  const recent = h("div", { class: "recent" });
  const account = h("p", { role: "status" });
  let listed = GAMES_AT_A_TIME;

  function draw(): void {
    const cards = archive
      .groups(listLinks())
      .map((group) =>
        card(group.title, h("p", { class: "eyebrow" }, group.rules), groupPicture(group)),
      );
    const invitation = card(
      "Nothing to count yet",
      h("p", { class: "soft" }, "Finish a game, and your figures appear here."),
      h("p", {}, h("a", { class: "button primary", href: "#/" }, "Choose a game")),
    );
    fill(groups, cards.length > 0 ? cards : invitation);
    groups.classList.toggle("columns", cards.length > 0);
    const games = archive.games(listed + 1);
    const more =
      games.length > listed &&
      h(
        "p",
        {},
        button("button", "Show more", () => {
          listed += GAMES_AT_A_TIME;
          draw();
        }),
      );
    fill(
      recent,
      games.length > 0 &&
        card("Games", h("ol", { class: "listing" }, games.slice(0, listed).map(gameRow)), more),
    );
    recent.hidden = games.length === 0;
  }

  async function take(file: File): Promise<void> {
    try {
      fill(account, await importGames(file));
      draw();
    } catch (error) {
      fill(
        account,
        h("span", { class: "warning" }, `${file.name} was not imported. ${messageOf(error)}`),
      );
    }
  }

  draw();
  onArrival(draw, signal);
  return page(
    "Statistics",
    "Every game that you have played in this browser.",
    "wide",
    groups,
    listsCard(),
    recent,
    card(
      "Take your games along",
      h(
        "p",
        { class: "soft" },
        "The file suits any browser, and ",
        h("code", {}, "guesswork history import"),
        " in a terminal. Importing it twice adds nothing.",
      ),
      h(
        "p",
        { class: "soft" },
        "A browser may delete these games. Safari does after seven days without a visit, unless the page is on your Home Screen. An export keeps them safe.",
      ),
      h(
        "div",
        { class: "cluster" },
        button("button", "Export", exportGames),
        fileButton("Import", take),
      ),
      account,
    ),
  );
}
