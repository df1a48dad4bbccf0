import { intro } from "../engine/catalog";
import { h } from "../ui/dom";
import { MARKS, pin, tile } from "./pieces";

/** What the marks of a game mean. Numbers need no key. */
export function legend(game: string): HTMLElement | undefined {
  const { board, meanings, example } = intro(game);
  if (board.kind === "numbers") return undefined;
  const entries: [HTMLElement, string][] =
    board.kind === "pegs"
      ? [
          [pin("exact"), meanings.inPlace],
          [pin("misplaced"), meanings.elsewhere],
        ]
      : MARKS.map((mark, at) => [tile(example.tiles[at]?.symbol, mark), meanings[mark]]);
  return h(
    "ul",
    { class: "legend" },
    entries.map(([piece, meaning]) =>
      h("li", {}, h("span", { class: "row", "aria-hidden": "true" }, piece), meaning),
    ),
  );
}
