import type { DrawGame } from "../../api/schema";
import type { GameUi } from "../game-ui";
import { progress, quickStart } from "../shared/letters/ui";
import { scoreLine } from "../shared/result-line";
import { readWords } from "../shared/WordsField.svelte";
import Fields from "./Fields.svelte";
import Help from "./Help.svelte";
import Picture from "./Picture.svelte";

export const draw: GameUi<DrawGame> = {
  title: "The draw game",
  tagline: "Seven letters and just one word. Can you find the most valuable one in the draw?",
  newLabel: "New draw",
  againLabel: "Same draw again",
  Picture,
  Help,
  Fields,
  Screen: () => import("./Screen.svelte"),
  progress,
  resultLine: ({ view }) => scoreLine(view.total, view.optimum!.total),
  quickStart: quickStart("One clue, one draw, one word.", "Find the best word in a draw."),
  readOptions: (form) => ({
    letters: String(form.get("letters")).trim() || null,
    ...readWords(form),
  }),
  optionsLike: ({ view }) => view.choice,
};
