import { counted } from "../../../lib/text/wording";
import type { Play, Tile } from "../../../api/schema";

const PLAIN_FORMS: Record<string, string> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  ł: "l",
  đ: "d",
  ς: "σ",
};

const fold = (character: string) =>
  character
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/./gu, (each) => PLAIN_FORMS[each] ?? each);

/** Text as tiles: accents fold where no tile has them, and then the longest tile goes first.
 * Only for the preview: the server has the last word on what a text spells. */
export function lettersOf(text: string, alphabet: string[]): string[] {
  const characters = new Set(alphabet.join(""));
  const longestFirst = alphabet.toSorted((a, b) => b.length - a.length);
  const letters: string[] = [];
  let rest = [...text.trim().toLowerCase().normalize("NFC")]
    .map((character) => (characters.has(character) ? character : fold(character)))
    .join("");
  while (rest) {
    const letter =
      longestFirst.find((each) => rest.startsWith(each)) ??
      String.fromCodePoint(rest.codePointAt(0)!);
    letters.push(letter);
    rest = rest.slice(letter.length);
  }
  return letters;
}

/** For each letter, the place in the hand of a free tile for it, or -1. Earlier `places` win. */
export function pickTiles(letters: string[], tiles: Tile[], places: number[]): number[] {
  const free = new Set(places.filter((place) => !tiles[place].used));
  return letters.map((letter) => {
    const place = [...free].find((each) => tiles[each].letter === letter) ?? -1;
    free.delete(place);
    return place;
  });
}

export const valueOf = (tiles: Tile[]) => tiles.reduce((sum, tile) => sum + tile.value, 0);

export const totalOf = (plays: Play[]) => plays.reduce((sum, play) => sum + play.points, 0);

export const points = (count: number) => counted(count, "point");
