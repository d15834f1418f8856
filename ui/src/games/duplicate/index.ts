import type { DuplicateGame } from "../../api/schema";
import type { GameUi } from "../game-ui";
import { progress } from "../shared/letters/ui";
import { readWords } from "../shared/WordsField.svelte";
import { squareFor } from "../shared/result-line";
import Fields from "./Fields.svelte";
import Help from "./Help.svelte";
import Picture from "./Picture.svelte";

export const duplicate: GameUi<DuplicateGame> = {
  title: "Duplicate",
  tagline: "Everyone has the same board and the same rack. Make your play, then see the best.",
  newLabel: "New game",
  againLabel: "Same racks again",
  isForCrowd: true,
  isAlone: ({ view }) => view.options.alone!,
  Picture,
  Help,
  Fields,
  Screen: () => import("./Screen.svelte"),
  Review: () => import("./Review.svelte"),
  progress: { ...progress, measure: "Share of the best", goal: "the best" },
  quickStart: {
    lists: {
      line: "Five racks, each set beside its best play.",
      options: ({ name }) => ({ words: name, turns: 5, seconds: null, alone: true }),
    },
  },
  readOptions: (form) => ({
    words: readWords(form).words,
    turns: Number(form.get("turns")) || null,
    seconds: Number(form.get("seconds")) || null,
    common: form.get("best") === "common",
    alone: !form.has("room"),
  }),
  optionsLike: ({ view }) => (view.is_host || view.options.alone ? view.options : undefined),
  resultLine({ view: { played, you } }) {
    const squares = played.map(({ yours, best }) => squareFor((yours?.earned ?? 0) / best.points));
    const share = `${you!.percent}% of the best`;
    return `${squares.join("")} ${share}`;
  },
};
