import { listTileSets } from "../../api/words";

/** The tile set that a hand is from, as far as it can be told. Tiles outside the hand matter too:
 * in Spanish, C and H never spell CH, and N does not stand in for Ñ. */
export async function alphabetOf(hand: string[], language: string): Promise<string[]> {
  const sets = language === "en" ? [] : await listTileSets().catch(() => []);
  const fitting = sets.find(
    (set) => set.language === language && hand.every((letter) => set.letters.includes(letter)),
  );
  return fitting?.letters ?? hand;
}
