import type { Play, Tile } from "../../api/schema";

const LIGATURES: Record<string, string> = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d" };

/** Only for the preview: the server has the last word on what a text spells. */
const fold = (letter: string) => [
  ...(LIGATURES[letter] ?? letter.normalize("NFKD").replace(/\p{M}/gu, "")),
];

/** Text as letters of a hand: the longest tile first, and accents folded where no tile has them. */
export function lettersOf(text: string, tiles: Tile[]): string[] {
  const known = tiles.map((tile) => tile.letter).sort((a, b) => b.length - a.length);
  const letters: string[] = [];
  let rest = text.trim().toLowerCase().normalize("NFC");
  while (rest) {
    const tile = known.find((letter) => rest.startsWith(letter));
    const typed = tile ?? String.fromCodePoint(rest.codePointAt(0)!);
    letters.push(...(tile ? [tile] : fold(typed)));
    rest = rest.slice(typed.length);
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

export const points = (count: number) => `${count} ${count === 1 ? "point" : "points"}`;
