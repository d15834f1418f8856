import type { IconName } from "../../components/graphics/Icon.svelte";

export const EFFECTS: Record<string, { name: string; icon: IconName; does: string }> = {
  timer: {
    name: /* @wc-context: an effect card */ "Timer",
    icon: "clock",
    does: "doubles the time limit for three moves",
  },
  shuffle: {
    name: /* @wc-context: an effect card */ "Shuffle",
    icon: "shuffle",
    does: "deals every other card to a new place",
  },
  retry: {
    name: /* @wc-context: an effect card */ "Retry",
    icon: "again",
    does: "keeps the first card up at your next mismatch",
  },
  trick: {
    name: /* @wc-context: an effect card */ "Trick",
    icon: "spark",
    does: "hides a matched pair, and matches another",
  },
};

/** A stored game may hold an effect that this release does not know. */
export const effectName = (effect: string) =>
  EFFECTS[effect]?.name ?? effect[0].toUpperCase() + effect.slice(1);

export const effectIcon = (effect: string) => EFFECTS[effect]?.icon ?? "spark";
