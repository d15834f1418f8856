/** Takes the focus if the control that had it is gone, as when a game ends. */
export function takeLostFocus(element: HTMLElement): void {
  queueMicrotask(() => document.activeElement === document.body && element.focus());
}
