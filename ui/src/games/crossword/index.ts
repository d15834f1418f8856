import { api } from "../../api/client";
import type { CrosswordGame, CrosswordOptions } from "../../api/schema";
import type { GameUi } from "../game-ui";
import { timePlayed } from "../shared/when";
import { readWords } from "../shared/WordsField.svelte";
import Fields from "./Fields.svelte";
import { readHandicaps } from "./HandicapFields.svelte";
import Help from "./Help.svelte";
import Picture from "./Picture.svelte";
import { namesInRecord } from "./seats";
import { termsOf } from "./terms";

/** The game has no optimum, so its scores are set against their own average. */
async function plot() {
  const { games } = await api.get("/games", {
    params: { query: { kind: "crossword", limit: 100 } },
  });
  const scored = games.flatMap((game) =>
    game.practice || typeof game.result?.score !== "number"
      ? []
      : { at: timePlayed(game), value: game.result.score },
  );
  const goal = scored.reduce((sum, { value }) => sum + value, 0) / scored.length;
  return scored
    .reverse()
    .sort((one, other) => one.at - other.at)
    .map((game) => ({ ...game, goal }));
}

export const crossword: GameUi<CrosswordGame> = {
  title: "Crossword",
  tagline: "Lay letter tiles on a board to make words, against friends or bots. No clues!",
  bots: ["beginner", "casual", "greedy", "expert", "master"],
  seating: { usualBot: "casual", most: 4, hints: true },
  showsSeats: true,
  newLabel: "Rematch",
  againLabel: "Same tiles again",
  Picture,
  Help,
  Fields,
  Screen: () => import("./Screen.svelte"),
  Review: () => import("./review/Review.svelte"),
  FullReview: () => import("./review/FullReview.svelte"),
  namesInRecord,
  terms: termsOf,
  isIn: ({ view }, seat) => view.seats[seat].standing === "playing",
  progress: { measure: "Score", goal: "your average", plot },
  quickStart: {
    lists: {
      line: "Take on a bot on the full board.",
      options: ({ name }) => ({ words: name }),
      seats: ["you", "casual"],
    },
  },
  readOptions(form) {
    const number = (name: string) => (form.has(name) ? Number(form.get(name)) : undefined);
    return {
      players: number("players"),
      words: readWords(form).words,
      challenge: form.get("challenge") as CrosswordOptions["challenge"],
      minutes: number("minutes"),
      days: number("days"),
      hints: form.has("hints"),
      increment: number("increment"),
      handicaps: readHandicaps(form),
    };
  },
};
