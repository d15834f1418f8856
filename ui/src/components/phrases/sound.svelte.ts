import { urlOf } from "../../api/client";
import type { Phrase } from "../../api/schema";
import { isJapanese } from "../../lib/text/languages";

const speech = globalThis.speechSynthesis as SpeechSynthesis | undefined;
const player = new Audio();
// Browsers find their voices a moment after the page has loaded.
let voices = $state.raw(speech?.getVoices() ?? []);
speech?.addEventListener("voiceschanged", () => (voices = speech.getVoices()));

export const mediaAddress = (name: string) => urlOf("/media/{name}", { path: { name } });

const baseOf = (language: string) => language.toLowerCase().split(/[-_]/)[0];

export const hasVoice = (language: string) =>
  voices.some(({ lang }) => baseOf(lang) === baseOf(language));

export const canSay = ({ sound, text, language }: Phrase) =>
  Boolean(sound || (text && hasVoice(language)));

/** Plays a phrase's recording, or else has the browser speak it. */
export function say(phrase: Phrase): void {
  speech?.cancel();
  player.pause();
  if (!phrase.sound) return speak(phrase);
  player.src = mediaAddress(phrase.sound);
  // It may have been deleted, or be of a kind that this browser cannot play.
  player.onerror = () => speak(phrase);
  // The browser may want a tap first.
  player.play().catch(() => {});
}

function speak({ text, reading, language }: Phrase): void {
  if (!text || !hasVoice(language)) return;
  // A lone kanji has several readings, and a voice may pick the wrong one.
  const isWord = isJapanese(language) && !reading?.includes(" ");
  const utterance = new SpeechSynthesisUtterance((isWord && reading) || text);
  utterance.lang = language;
  speech!.speak(utterance);
}
