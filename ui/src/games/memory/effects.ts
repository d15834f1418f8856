import type { IconName } from "../../components/Icon.svelte";

export const EFFECTS: Record<string, { icon: IconName; does: string }> = {
  timer: { icon: "clock", does: "doubles the time limit for three moves" },
  shuffle: { icon: "shuffle", does: "deals every other card to a new place" },
  retry: { icon: "again", does: "keeps the first card up at your next mismatch" },
  trick: { icon: "spark", does: "hides a matched pair, and matches another" },
};

export const effectName = (effect: string) => effect[0].toUpperCase() + effect.slice(1);

/** A stored game may hold an effect that this release does not know. */
export const effectIcon = (effect: string) => EFFECTS[effect]?.icon ?? "spark";
