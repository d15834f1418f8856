/** Takes the focus if the control that had it is gone, as when a game ends. */
export function takeLostFocus(element: HTMLElement): void {
  queueMicrotask(() => document.activeElement === document.body && element.focus());
}

/** For when the control that had the focus has gone with what it did. */
export function focusPage(): void {
  const heading = document.querySelector<HTMLElement>("main h1");
  if (!heading) return;
  heading.tabIndex = -1;
  takeLostFocus(heading);
}
