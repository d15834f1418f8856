import { Refusal } from "../../api/client";
import type { Listed } from "../../api/schema";
import type { Kind, Options } from "../../games/screen";
import { upTo } from "../../lib/numbers";
import { startGame } from "../../lib/session.svelte";
import type { Vocabulary } from "./kinds";

/** `options` are tried in order, until the vocabulary is large enough for one of them. */
export type Play = {
  kind: Kind;
  line: string;
  options: (entry: Listed) => Options[];
  seats?: string[];
};

const AGAINST_A_BOT = ["you", "casual"];
const [FEWEST_PAIRS, USUAL_PAIRS] = [2, 8];

/** Items that share a meaning are never dealt together, so a deck's size is only an upper bound. */
const shrinkingTables = ({ name, size }: Listed) =>
  upTo(FEWEST_PAIRS, Math.max(FEWEST_PAIRS, Math.min(size, USUAL_PAIRS)))
    .reverse()
    .map((pairs) => ({ deck: name, pairs, effects: Math.floor(pairs / 2) }));
const withDeck = ({ name }: Listed) => [{ deck: name }];
const withList = ({ name }: Listed) => [{ words: name }];

/** The games that each kind of vocabulary plays in. */
export const PLAYS: Record<Vocabulary, Play[]> = {
  decks: [
    { kind: "memory", line: "Match each word with its translation.", options: shrinkingTables },
    { kind: "hand", line: "Find the word hidden in a hand.", options: withDeck },
    { kind: "draw", line: "One clue, one draw, one word.", options: withDeck },
  ],
  lists: [
    {
      kind: "crossword",
      line: "Take on a bot on the full board.",
      options: withList,
      seats: AGAINST_A_BOT,
    },
    { kind: "hand", line: "Spend a hand on these words.", options: withList },
    { kind: "draw", line: "Find the best word in a draw.", options: withList },
  ],
};

export async function startPlay({ kind, options, seats }: Play, entry: Listed): Promise<void> {
  const attempts = options(entry);
  for (const attempt of attempts) {
    try {
      return await startGame({ kind, options: attempt, seats });
    } catch (error) {
      const isTooSmall = error instanceof Refusal && error.code === "deck_too_small";
      if (!isTooSmall || attempt === attempts.at(-1)) throw error;
    }
  }
}
