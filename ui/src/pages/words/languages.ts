const UNKNOWN = "und";
const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];
const names = new Intl.DisplayNames("en", { type: "language", fallback: "none" });
let known: string[] | undefined;

export function languageName(code: string): string {
  if (!code || code === UNKNOWN) return "Unknown language";
  try {
    return names.of(code) ?? code;
  } catch {
    // A file may bring a tag that is not well formed.
    return code;
  }
}

const extended = (codes: string[]) => codes.flatMap((code) => LETTERS.map((last) => code + last));

/** Every language that the browser can name. It has no list of them, so each code is tried. */
export function languageCodes(): string[] {
  known ??= extended([...LETTERS, ...extended(LETTERS)])
    .filter((code) => code !== UNKNOWN && names.of(code))
    .filter((code) => Intl.getCanonicalLocales(code)[0] === code)
    .sort((one, other) => languageName(one).localeCompare(languageName(other)));
  return known;
}
