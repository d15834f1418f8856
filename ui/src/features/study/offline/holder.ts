/** Whose cards this browser holds. Nothing of theirs is left for the next person. */
import { Remembered } from "../../../lib/browser/remembered.svelte";
import type { Deed } from "./queue";

export const [RESERVES, MEDIA] = ["study-reserves", "study-media"];

/** `lead` is how far the server's clock was ahead of this device's. */
export type HeldDeck = { version: string; now: number; lead: number; deeds: Deed[] };
type Holding = { player: string; decks: Record<string, HeldDeck> };

/** Read afresh each time, as another tab may have written it. */
export const holding = () => new Remembered<Holding | null>("held-decks", null);

export async function holdFor(player: string | undefined): Promise<void> {
  if (holding().value?.player === player) return;
  holding().value = player ? { player, decks: {} } : null;
  // Plain HTTP has no caches, and a browser may refuse them.
  await Promise.allSettled([RESERVES, MEDIA].map((name) => globalThis.caches?.delete(name)));
}

/** With no `held`, the deck is no longer held. */
export function noteHeld(deck: string, held?: HeldDeck): void {
  const all = holding().value;
  if (!all) return;
  if (held) all.decks[deck] = held;
  else delete all.decks[deck];
  holding().value = all;
}
