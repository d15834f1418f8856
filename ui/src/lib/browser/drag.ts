import type { Attachment } from "svelte/attachments";

const SLACK_PX = 8;

/** Lets a mouse, finger or pen drag an element, which has `data-dragged` meanwhile.
 * `onDrop` gets what lies under it when let go. */
export function draggable(onDrop: (target: Element) => void): Attachment<HTMLElement> {
  return (node) => {
    const attached = new AbortController();
    const on = <K extends keyof HTMLElementEventMap>(
      type: K,
      handler: (event: HTMLElementEventMap[K]) => void,
    ) => node.addEventListener(type, handler, { signal: attached.signal });
    let start: PointerEvent | null = null;
    let dragged = false;

    const putBack = () => {
      start = null;
      node.style.translate = node.style.zIndex = "";
      node.toggleAttribute("data-dragged", false);
    };

    on("pointerdown", (event) => {
      if (event.button) return;
      [start, dragged] = [event, false];
      node.setPointerCapture(event.pointerId);
    });
    on("pointermove", (event) => {
      if (!start) return;
      const [x, y] = [event.clientX - start.clientX, event.clientY - start.clientY];
      dragged ||= Math.hypot(x, y) > SLACK_PX;
      if (dragged) Object.assign(node.style, { translate: `${x}px ${y}px`, zIndex: "5" });
      node.toggleAttribute("data-dragged", dragged);
    });
    on("pointerup", (event) => {
      if (!start) return;
      putBack();
      const target = dragged && document.elementFromPoint(event.clientX, event.clientY);
      if (target) onDrop(target);
    });
    // Or Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
    on("touchmove", (event) => dragged && event.preventDefault());
    on("pointercancel", putBack);
    // A drag ends in a click, which must not also count as a tap. Keys click with detail 0.
    on("click", (event) => {
      if (dragged && event.detail) event.stopPropagation();
    });
    return () => attached.abort();
  };
}
