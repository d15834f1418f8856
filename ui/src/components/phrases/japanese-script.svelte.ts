import type { Phrase } from "../../api/schema";
import { isJapanese } from "../../lib/text/languages";
import { Remembered } from "../../lib/browser/remembered.svelte";

export const SCRIPTS = {
  readings: "Kanji with readings",
  kanji: "Kanji",
  kana: "Kana",
  romaji: "Romaji",
};

/** How Japanese is written. It is the reader's choice, not the game's. */
export const script = new Remembered<keyof typeof SCRIPTS>("script", "readings");

export function written({ text, reading, romaji, language }: Phrase, how = script.value): string {
  if (!isJapanese(language)) return text;
  return (how === "kana" ? reading : how === "romaji" ? romaji : null) ?? text;
}

/** The reading to show above a phrase. Only Japanese leaves that to the reader's choice. */
export function glossOf({ text, reading, language }: Phrase, how = script.value) {
  const isWanted = how === "readings" && /\p{sc=Han}/u.test(text);
  return isWanted || !isJapanese(language) ? reading : null;
}
