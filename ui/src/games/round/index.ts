import type { RoundGame } from "../../api/schema";
import type { GameUi } from "../game-ui";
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
      options: ({ name }) => ({ deck: name, questions: null, encores: true }),
    },
  },
  readOptions: (form) => ({
    deck: form.get("deck")?.toString(),
    questions: Number(form.get("questions")),
    seconds: Number(form.get("seconds")) || null,
    direction: form.get("direction") === "produce" ? "produce" : "understand",
    typed: form.get("answers") === "typed",
    speed: form.get("points") === "speed",
    encores: true,
  }),
  optionsLike: ({ view }) =>
    view.deck
      ? {
          deck: view.deck,
          part: view.part,
          questions: view.questions,
          seconds: view.seconds,
          encores: true,
        }
      : undefined,
};
