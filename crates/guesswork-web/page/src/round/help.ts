import { catalog, intro } from "../engine/catalog";
import { legend } from "../pictures/legend";
import { turnRow } from "../pictures/pieces";
import { type Child, h } from "../ui/dom";

/** How a game's hints are read, with an example, and what each seat is. */
export function help(game: string, withSeats: boolean): Child {
  const { tagline, explanation, exampleSecret, example } = intro(game);
  return [
    h("p", {}, `${tagline}. ${explanation}`),
    h(
      "figure",
      { class: "example" },
      h("figcaption", { class: "small soft" }, "If the secret is ", h("b", {}, exampleSecret), ":"),
      example.map((turn) => turnRow(turn)),
    ),
    legend(game),
    withSeats &&
      h(
        "dl",
        { class: "seat-list" },
        catalog().seats.map(({ title, tagline: meaning }) => [
          h("dt", {}, title),
          h("dd", {}, meaning),
        ]),
      ),
  ];
}
