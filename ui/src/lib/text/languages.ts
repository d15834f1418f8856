import { language } from "../../locales/language.js";

const UNKNOWN = "und";
const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];
const names = new Intl.DisplayNames(language, { type: "language", fallback: "none" });
let known: string[] | undefined;

export const isJapanese = (code: string) => code.split("-")[0] === "ja";

/** A language's name, if the browser knows it. */
export function knownName(code: string): string | undefined {
  try {
    return names.of(code);
  } catch {
    // A file may bring a tag that is not well formed.
    return undefined;
  }
}

export const languageName = (code: string) =>
  !code || code === UNKNOWN ? "Unknown language" : (knownName(code) ?? code);

const extended = (codes: string[]) => codes.flatMap((code) => LETTERS.map((last) => code + last));

/** Every language that the browser can name. It has no list of them, so each code is tried. */
export function languageCodes(): string[] {
  known ??= extended([...LETTERS, ...extended(LETTERS)])
    .filter((code) => code !== UNKNOWN && names.of(code))
    .filter((code) => Intl.getCanonicalLocales(code)[0] === code)
    .sort((one, other) => languageName(one).localeCompare(languageName(other)))
    .filter((code, place, all) => languageName(code) !== languageName(all[place - 1]));
  return known;
}
