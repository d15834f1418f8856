const [DOUBLE_TAP_MS, DOUBLE_TAP_PX] = [350, 12];

/** Drops the second tap of a double tap where it lands on something that has moved under the
 * finger, or on a control that is marked `data-single-tap`. */
export function ignoreStrayTaps(): void {
  let first: { tap: MouseEvent; control: Element | null } | undefined;
  let isFinger = false;

  function onclick(tap: MouseEvent) {
    // Keys click with detail 0, and a label passes its click on to its field.
    if (!tap.detail || tap.timeStamp === first?.tap.timeStamp) return;
    const control = (tap.target as Element).closest("a, button, summary");
    // Not every browser counts a finger's taps in `detail`.
    const isRepeat = tap.detail > 1 || (isFinger && first && isClose(first.tap, tap));
    if (
      isRepeat &&
      control &&
      (control !== first?.control || control.matches("[data-single-tap]"))
    ) {
      tap.preventDefault();
      tap.stopImmediatePropagation();
    } else first = { tap, control };
  }
  addEventListener("pointerdown", ({ pointerType }) => (isFinger = pointerType === "touch"), true);
  addEventListener("click", onclick, { capture: true });
}

const isClose = (first: MouseEvent, second: MouseEvent) =>
  second.timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
  Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < DOUBLE_TAP_PX;
