import { language } from "../../locales/language.js";

const UNKNOWN = "und";
const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];
const names = new Intl.DisplayNames(language, { type: "language", fallback: "none" });
let known: string[] | undefined;

export const isJapanese = (code: string) => code.split("-")[0] === "ja";

const ACCENTS: Record<string, string> = {
  ca: "àçèéíïòóúü·",
  cs: "áčďéěíňóřšťúůýž",
  cy: "âêîôûŵŷï",
  da: "æøåé",
  de: "äöüß",
  es: "áéíóúñü",
  fi: "äöå",
  fr: "àâçéèêëîïôœùû",
  ga: "áéíóú",
  gd: "àèìòù",
  hr: "čćđšž",
  hu: "áéíóöőúüű",
  is: "áðéíóúýþæö",
  it: "àèéìòù",
  la: "āēīōū",
  mi: "āēīōū",
  nb: "æøåé",
  nl: "éèëïö",
  no: "æøåé",
  pl: "ąćęłńóśźż",
  pt: "áàâãçéêíóôõú",
  ro: "ăâîșț",
  sv: "åäöé",
  tr: "çğıöşü",
};

/** The letters of a language that an English keyboard lacks. */
export const accentsOf = (code: string) => [...(ACCENTS[code.split("-")[0]] ?? "")];

const collator = new Intl.Collator(language, { numeric: true });

export const byName = <T extends { name: string }>(people: T[]) =>
  [...people].sort((one, other) => collator.compare(one.name, other.name));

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
