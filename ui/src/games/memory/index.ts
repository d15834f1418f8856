import type { MemoryGame } from "../../api/schema";
import type { GameUi } from "../screen";
import { EFFECTS } from "./effects";
import Fields from "./Fields.svelte";
import Help from "./Help.svelte";
import { optionsOf } from "./options";
import Picture from "./Picture.svelte";
import Screen from "./Screen.svelte";

export const memory: GameUi<MemoryGame> = {
  title: "Memory",
  tagline: "Match words with their translations. Mind the clock, and the cards that play tricks.",
  newLabel: "New game",
  againLabel: "Same cards again",
  Picture,
  Help,
  Fields,
  Screen,
  readOptions(form) {
    const kinds = form.getAll("effect_kinds").map(String);
    return {
      deck: form.get("deck")?.toString(),
      pairs: Number(form.get("pairs")),
      effects: Number(form.get("effects")),
      move_seconds: Number(form.get("move_seconds")) || null,
      effect_kinds: kinds.length < Object.keys(EFFECTS).length ? kinds : null,
    };
  },
  optionsLike: ({ view }) => optionsOf(view),
};
