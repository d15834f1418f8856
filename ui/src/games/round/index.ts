import type { RoundGame } from "../../api/schema";
import type { GameUi } from "../game-ui";
import { readWords, wordsLike } from "../quiz/options";
import Fields from "./Fields.svelte";
import Help from "./Help.svelte";
import Picture from "./Picture.svelte";

export const round: GameUi<RoundGame> = {
  title: "A round",
  tagline: "One screen asks, and everyone answers at once on their own phone.",
  newLabel: "Another round",
  againLabel: "",
  isForCrowd: true,
  isTest: ({ view }) => view.alone,
  Picture,
  Help,
  Fields,
  Screen: () => import("./Screen.svelte"),
  quickStart: {
    decks: {
      line: "Quiz a whole room, live.",
      options: ({ name }) => ({ deck: name, encores: true }),
    },
  },
  readOptions: (form) => ({
    ...readWords(form),
    questions: Number(form.get("questions")) || null,
    seconds: Number(form.get("seconds")) || null,
    typed: form.get("answers") === "typed",
    speed: form.get("points") === "speed",
    encores: true,
  }),
  optionsLike(game) {
    const [words, { questions, seconds, typed, speed }] = [wordsLike(game), game.view];
    return words && { ...words, questions, seconds, typed, speed, encores: true };
  },
};
