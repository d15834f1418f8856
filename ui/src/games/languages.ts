import { decks } from "../api/words";

/** The languages of a deck's cues and responses; none if the deck can't be had. */
export const languagesOf = (deck: string): Promise<string[]> =>
  decks.show(deck).then(
    ({ cue_language, response_language }) => [cue_language, response_language],
    () => [],
  );

export const isJapanese = (language: string) => language.split("-")[0] === "ja";

/** A language's name in English, if the browser knows it. */
export function nameOf(language: string): string | undefined {
  try {
    return new Intl.DisplayNames("en", { type: "language", fallback: "none" }).of(language);
  } catch {
    return undefined;
  }
}
