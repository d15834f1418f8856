import { prefersReducedMotion } from "svelte/motion";

/** A duration in milliseconds, or none for those who ask for less motion. */
export const motion = (duration: number) => (prefersReducedMotion.current ? 0 : duration);
