import type { MemoryView } from "../../api/schema";

/** Options for another game like a finished one, whose cards are all revealed. */
export const optionsOf = (view: MemoryView) => ({
  deck: view.deck,
  faces: view.faces,
  pairs: view.pairs,
  effects: view.cards.length - 2 * view.pairs,
  move_seconds: view.usual_move_seconds,
  effect_kinds: view.effect_kinds,
});
