import type { DuplicateGame, RaceGame, RaceOptions, RoundGame } from "../../api/schema";

export type QuizGame = RoundGame | RaceGame;

export type RoomGame = QuizGame | DuplicateGame;

export type FieldsProps = { deck?: string; classId?: string | null };

/** Those of `WordFields`. */
export const readWords = (form: FormData) => ({
  deck: form.get("deck")?.toString(),
  part: form.get("part")?.toString() || null,
  direction: form.get("direction") as RaceOptions["direction"],
});

/** Only a host is told the deck. */
export const wordsLike = ({ view: { deck, part, direction } }: QuizGame) =>
  deck ? { deck, part, direction } : undefined;
