import type { HandGame } from "../../api/schema";
import type { GameUi } from "../game-ui";
import { progress, quickStart } from "../shared/letters/ui";
import { scoreLine } from "../shared/result-line";
import { readWords } from "../shared/WordsField.svelte";
import Fields from "./Fields.svelte";
import Help from "./Help.svelte";
import Picture from "./Picture.svelte";

export const hand: GameUi<HandGame> = {
  title: "The hand game",
  tagline: "Spend a hand of letters on words. How near can you get to the best possible score?",
  newLabel: "New hand",
  againLabel: "Same hand again",
  Picture,
  Help,
  Fields,
  Screen: () => import("./Screen.svelte"),
  progress,
  resultLine: ({ view }) => scoreLine(view.total, view.optimum!.total),
  quickStart: quickStart("Find the word hidden in a hand.", "Spend a hand on these words."),
  readOptions(form) {
    const letters = String(form.get("letters")).trim();
    const hand = letters ? { letters } : { size: Number(form.get("size")) || null };
    return { ...hand, ...readWords(form) };
  },
  optionsLike: ({ view }) => ({ size: view.chosen_size, ...view.choice }),
};
