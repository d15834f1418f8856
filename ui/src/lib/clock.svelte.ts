import { createSubscriber } from "svelte/reactivity";

const TICK_MS = 100;
let lead = 0;

const subscribe = createSubscriber((update) => {
  const ticking = setInterval(update, TICK_MS);
  return () => clearInterval(ticking);
});

/** The server's time in seconds, which decides deadlines whatever this device's clock says. */
export function serverNow(): number {
  subscribe();
  return Date.now() / 1000 + lead;
}

/** Learn from the server that it is now `seconds`, give or take `slack`. */
export function setServerTime(seconds: number, slack = 0): void {
  const measured = seconds - Date.now() / 1000;
  if (Math.abs(measured - lead) > slack) lead = measured;
}
