import type { Phrase } from "../../api/schema";
import { Remembered } from "../../lib/remembered.svelte";

export const SCRIPTS = {
  readings: "Kanji with readings",
  kanji: "Kanji",
  kana: "Kana",
  romaji: "Romaji",
};

/** How Japanese is written. It is the reader's choice, not the game's. */
export const script = new Remembered<keyof typeof SCRIPTS>("script", "readings");

export function written({ text, reading, romaji }: Phrase): string {
  return (script.value === "kana" ? reading : script.value === "romaji" ? romaji : null) ?? text;
}

export function speak({ text, reading, language }: Phrase, isWord: boolean): void {
  // A lone kanji has several readings, and a voice may pick the wrong one.
  const utterance = new SpeechSynthesisUtterance((isWord && reading) || text);
  utterance.lang = language;
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}
