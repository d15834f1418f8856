import { on } from "svelte/events";
import { createSubscriber } from "svelte/reactivity";

const watch = createSubscriber((update) =>
  on(globalThis.visualViewport ?? window, "resize", update),
);

/** What a phone's keyboard leaves of the screen. */
export const visibleHeight = () => (watch(), globalThis.visualViewport?.height ?? innerHeight);
