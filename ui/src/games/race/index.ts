import type { RaceGame } from "../../api/schema";
import type { GameUi } from "../game-ui";
import { readWords, wordsLike } from "../quiz/options";
import Fields from "./Fields.svelte";
import Help from "./Help.svelte";
import Picture from "./Picture.svelte";

export const race: GameUi<RaceGame> = {
  title: "A race",
  tagline: "Everyone answers at their own pace, and each right answer moves their team.",
  newLabel: "Another race",
  againLabel: "",
  isForCrowd: true,
  scoreLabel: "Right answers",
  Picture,
  Help,
  Fields,
  Screen: () => import("./Screen.svelte"),
  quickStart: {
    decks: { line: "Race a whole room, in teams.", options: ({ name }) => ({ deck: name }) },
  },
  readOptions: (form) => ({
    ...readWords(form),
    minutes: Number(form.get("minutes")),
    teams: Number(form.get("teams")) || null,
  }),
  optionsLike(game) {
    const [words, { minutes, teams }] = [wordsLike(game), game.view];
    return words && { ...words, minutes, teams: teams.length };
  },
};
