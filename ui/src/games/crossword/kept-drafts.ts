import { Remembered } from "../../lib/browser/remembered.svelte";
import { isOnBoard } from "./squares";
import type { Held, Laid } from "./typing";

/** Whose draft it is, as a game and a seat, and how many turns that seat has taken. */
export type Keeping = { owner: string; turns: number };
export type KeptDraft = Keeping & { rack: Held[]; laid: Laid[] };

// Nothing tells this browser of a game that ends elsewhere, so the oldest drafts make room.
const MOST_KEPT = 50;

// Read afresh each time, as other tabs keep their drafts here too.
const storage = () => new Remembered<KeptDraft[]>("crossword-drafts", []);

function allKept(): KeptDraft[] {
  const { value } = storage();
  return Array.isArray(value) ? value.filter(isWhole) : [];
}

function isWhole(kept?: Partial<KeptDraft>): boolean {
  const areTiles = (tiles?: Held[]) =>
    Array.isArray(tiles) &&
    tiles.every((tile) => Number.isInteger(tile?.id) && typeof tile.letter === "string");
  return areTiles(kept?.rack) && areTiles(kept?.laid) && kept!.laid!.every(isOnBoard);
}

export const keptDraft = (owner: string) => allKept().find((kept) => kept.owner === owner);

export function keepDraft(draft: KeptDraft): void {
  const others = allKept().filter(({ owner }) => owner !== draft.owner);
  storage().value = [...others, draft].slice(-MOST_KEPT);
}
