/** What the page says outside any view. */

import { iconButton } from "./controls";
import { h } from "./dom";

const KEPT_ANNOUNCEMENTS = 3;

const announcer = h("div", { class: "unseen", role: "log", "aria-label": "Announcements" });
document.body.append(announcer);

/** Has a screen reader say `text`. */
export function announce(text: string): void {
  announcer.append(h("p", {}, text));
  if (announcer.childElementCount > KEPT_ANNOUNCEMENTS) announcer.firstElementChild?.remove();
}

/** Shows trouble that does not stop play, until it is dismissed or the view changes. */
export function notify(text: string): void {
  dismissNotice();
  document.body.append(
    h(
      "div",
      { class: "notice", role: "alert" },
      h("p", {}, text),
      iconButton("close", "Dismiss", dismissNotice),
    ),
  );
}

export function dismissNotice(): void {
  document.querySelector(".notice")?.remove();
}
