/** Whether a key belongs to the game, and not to the browser, a dialog or the focused control. */
export function isForTheGame(event: KeyboardEvent): boolean {
  const { key, target } = event;
  if (document.querySelector("dialog[open]")) return false;
  // AltGr, which some layouts need for letters, reports itself as Ctrl and Alt.
  if (event.metaKey || event.ctrlKey !== event.altKey) return key === "v" && !event.altKey;
  if (key === "Enter") return !(target instanceof Element && target.closest("a, button, summary"));
  return key === "Backspace" || key === "Dead" || (key.length === 1 && key !== " ");
}
