import type { HandGame } from "../../api/schema";
import type { GameUi } from "../screen";
import { readWords } from "../WordsField.svelte";
import Fields from "./Fields.svelte";
import Help from "./Help.svelte";
import Picture from "./Picture.svelte";
import Screen from "./Screen.svelte";

export const hand: GameUi<HandGame> = {
  title: "The hand game",
  tagline: "Spend a hand of letters on words. How near can you get to the best possible score?",
  newLabel: "New hand",
  againLabel: "Same hand again",
  Picture,
  Help,
  Fields,
  Screen,
  readOptions(form) {
    const letters = String(form.get("letters")).trim();
    const hand = letters ? { letters } : { size: Number(form.get("size")) || null };
    return { ...hand, ...readWords(form) };
  },
  // A deck's hand takes its size from its word.
  optionsLike: ({ view }) => ({
    size: view.clue ? null : view.tiles.length,
    ...view.choice,
  }),
};
