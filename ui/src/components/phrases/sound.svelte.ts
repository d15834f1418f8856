import { urlOf } from "../../api/client";
import type { Phrase } from "../../api/schema";
import { isJapanese } from "../../lib/text/languages";

const speech = globalThis.speechSynthesis as SpeechSynthesis | undefined;
const player = new Audio();
// Browsers find their voices a moment after the page has loaded.
let voices = $state.raw(speech?.getVoices() ?? []);
speech?.addEventListener("voiceschanged", () => (voices = speech.getVoices()));
let queue: Phrase[] = [];

export const mediaAddress = (name: string) => urlOf("/media/{name}", { path: { name } });

// Android writes en_GB.
const tagOf = (language: string) => language.toLowerCase().replace("_", "-");
const baseOf = (language: string) => tagOf(language).split("-")[0];

/** Of the phrase's own region, or else of the listener's. */
function voiceFor(language: string): SpeechSynthesisVoice | undefined {
  const fit = voices.filter(({ lang }) => baseOf(lang) === baseOf(language));
  const wanted = [language, ...navigator.languages].map(tagOf);
  return wanted.flatMap((tag) => fit.filter(({ lang }) => tagOf(lang) === tag))[0] ?? fit[0];
}

export const hasVoice = (language: string) => !!voiceFor(language);

export const canSay = ({ sound, text, language }: Phrase) =>
  Boolean(sound || (text && hasVoice(language)));

/** Plays each phrase's recording in turn, or else has the browser speak it. With none, it stops. */
export function say(...phrases: Phrase[]): void {
  const own = (queue = phrases.filter(canSay));
  speech?.cancel();
  player.pause();

  function next() {
    const phrase = own === queue && own.shift();
    if (!phrase) return;
    if (!phrase.sound) return speak(phrase, next);
    player.src = mediaAddress(phrase.sound);
    player.onended = next;
    // It may have been deleted, or be of a kind that this browser cannot play.
    player.onerror = () => speak(phrase, next);
    // The browser may want a tap first.
    player.play().catch(() => {});
  }
  next();
}

function speak({ text, reading, language }: Phrase, onend: () => void): void {
  const voice = voiceFor(language);
  if (!text || !voice) return;
  // A lone kanji has several readings, and a voice may pick the wrong one.
  const isWord = isJapanese(language) && !reading?.includes(" ");
  const utterance = new SpeechSynthesisUtterance((isWord && reading) || text);
  // Android speaks English unless it is given the very tag of a voice.
  [utterance.lang, utterance.onend] = [voice.lang.replace("_", "-"), onend];
  speech!.speak(utterance);
}
