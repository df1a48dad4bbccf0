import { h, messageOf } from "../ui/dom";
import { page, type View } from "../ui/view";

export function problem(error: unknown): View {
  return page(
    "That did not open",
    h("span", { role: "alert" }, messageOf(error)),
    "narrow",
    h("p", {}, h("a", { class: "button primary", href: "#/" }, "See all games")),
  );
}
