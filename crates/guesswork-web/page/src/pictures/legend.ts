import { intro } from "../engine/catalog";
import { h } from "../ui/dom";
import { MARKS, pin, tile } from "./pieces";

/** What the marks of a game mean. Numbers need no key. */
export function legend(game: string): HTMLElement | undefined {
  if (game === "hilo") return undefined;
  const { meanings } = intro(game);
  const entries: [HTMLElement, string][] =
    game === "code"
      ? [
          [pin("exact"), meanings.inPlace],
          [pin("misplaced"), meanings.elsewhere],
        ]
      : MARKS.map((mark, at) => [tile("ABC".charAt(at), mark), meanings[mark]]);
  return h(
    "ul",
    { class: "legend" },
    entries.map(([piece, meaning]) =>
      h("li", {}, h("span", { class: "row", "aria-hidden": "true" }, piece), meaning),
    ),
  );
}
