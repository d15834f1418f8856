import type { Phrase, Question } from "../../../api/schema";

/** What to show above a phrase on a card, where that is not its usual reading. */
export const aboveOf = ({ romaji }: Phrase, { reading }: Question) =>
  (reading === "romaji" && romaji) || undefined;
