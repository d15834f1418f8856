import { language } from "../../locales/language.js";

const FOR_SPEAKERS_OF: Record<string, string[]> = {
  en: ["kana", "japanese", "spanish"],
  es: ["english-es"],
  ja: ["english-ja"],
};

/** The courses that are taught in the site's language, in the order in which they are offered. */
export const COURSES = FOR_SPEAKERS_OF[language];
