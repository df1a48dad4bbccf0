/** A double tap is one tap: no control takes a tap that was meant for the one that it replaced. */

/** Longer than the gap in a double tap, and shorter than it takes to read what has changed. */
export const DOUBLE_TAP_MS = 400;
/** How far the second tap may stray. */
const FINGER_PX = 40;

interface Tap {
  readonly event: MouseEvent;
  readonly control: Element;
  /** Where the control was then. */
  readonly box: DOMRect;
}

/** A label passes its click on to its input, and the two are one control. */
function controlAt(target: Element): Element {
  return target.closest("label") ?? target.closest("a, button") ?? target;
}

/** The same key again, or its neighbour, is fast typing: both were there to be aimed at. */
function repeats(
  first: Tap,
  { timeStamp, clientX: x, clientY: y }: MouseEvent,
  control: Element,
): boolean {
  const { left, right, top, bottom } = first.box;
  const isCovered = left <= x && x <= right && top <= y && y <= bottom;
  const isGone = first.control.getClientRects().length === 0;
  return (
    timeStamp - first.event.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(x - first.event.clientX, y - first.event.clientY) < FINGER_PX &&
    control !== first.control &&
    (isCovered || isGone)
  );
}

export function guardAgainstDoubleTaps(): void {
  let last: Tap | undefined;
  const guard = (event: MouseEvent): void => {
    // A click by a key, a screen reader or a script has no count.
    if (event.detail === 0 || !(event.target instanceof Element)) return;
    const control = controlAt(event.target);
    if (last && repeats(last, event, control)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (control.matches("a, button, label, dialog")) {
      last = { event, control, box: control.getBoundingClientRect() };
    }
  };
  document.addEventListener("click", guard, { capture: true });
}
