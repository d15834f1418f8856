import type { CrosswordGame, CrosswordOptions } from "../../api/schema";
import type { GameUi } from "../screen";
import { readWords } from "../WordsField.svelte";
import Fields from "./Fields.svelte";
import Help from "./Help.svelte";
import Picture from "./Picture.svelte";
import Review from "./review/Review.svelte";
import Screen from "./Screen.svelte";

export const crossword: GameUi<CrosswordGame> = {
  title: "Crossword",
  tagline: "Build words across the board, against friends or bots. Then see what you missed.",
  bots: ["beginner", "casual", "greedy", "expert", "master"],
  seating: { usualBot: "casual", most: 4, hints: true },
  showsSeats: true,
  newLabel: "Rematch",
  againLabel: "Same tiles again",
  Picture,
  Help,
  Fields,
  Screen,
  Review,
  readOptions(form) {
    const number = (name: string) => (form.has(name) ? Number(form.get(name)) : undefined);
    return {
      players: number("players"),
      words: readWords(form).words,
      challenge: form.get("challenge") as CrosswordOptions["challenge"],
      minutes: number("minutes"),
      days: number("days"),
      hints: form.has("hints"),
    };
  },
};
