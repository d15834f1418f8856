import type { DrawGame } from "../../api/schema";
import type { GameUi } from "../screen";
import { readWords } from "../WordsField.svelte";
import Fields from "./Fields.svelte";
import Help from "./Help.svelte";
import Picture from "./Picture.svelte";
import Screen from "./Screen.svelte";

export const draw: GameUi<DrawGame> = {
  title: "The draw game",
  tagline: "Seven letters and just one word. Can you find the most valuable one in the draw?",
  newLabel: "New draw",
  againLabel: "Same draw again",
  Picture,
  Help,
  Fields,
  Screen,
  readOptions: (form) => ({
    letters: String(form.get("letters")).trim() || null,
    ...readWords(form),
  }),
  optionsLike: ({ view }) => view.choice,
};
