import { Refusal } from "../../api/client";
import type { WantedMistake } from "../../api/schema";
import { withQuery } from "../../lib/browser/query-string";
import { router } from "../../lib/browser/router.svelte";
import { puzzles } from "./api";

/** Goes to one of the player's mistakes in that year: of this kind, while there are any. */
export async function openSeasonPuzzle(
  year: number,
  kind: WantedMistake["kind"],
  skip: string[] = [],
  signal?: AbortSignal,
): Promise<void> {
  try {
    const { id, game } = await puzzles.nextOfSeason({ year, kind, skip }, signal);
    router.go(withQuery(`/puzzles/${id}`, { kind: "mistakes", season: year, mistake: kind, game }));
  } catch (error) {
    if (!kind || !(error instanceof Refusal) || error.code !== "no_mistakes") throw error;
    await openSeasonPuzzle(year, null, skip, signal);
  }
}
