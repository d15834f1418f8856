import { queryOptions } from "@tanstack/svelte-query";
import { api } from "../../api/client";
import type { Place, WantedMistake, WantedPuzzle } from "../../api/schema";
import { daily } from "../daily/api";

export const puzzles = {
  /** With no id, the day's puzzle. */
  puzzleQuery: (puzzle_id?: string) =>
    queryOptions({
      queryKey: ["/puzzles/{puzzle_id}", puzzle_id],
      queryFn: () =>
        puzzle_id
          ? api.get("/puzzles/{puzzle_id}", { params: { path: { puzzle_id } } })
          : daily.puzzle(),
    }),
  next: (body: WantedPuzzle, signal: AbortSignal) =>
    api.post("/puzzles/next", { body, untimed: true, signal }),
  nextOfSeason: (body: WantedMistake, signal?: AbortSignal) =>
    api.post("/me/season/puzzles", { body, untimed: true, signal }),
  /** With no move, it gives up. */
  attempt: (puzzle_id: string, move?: Place) =>
    api.post("/puzzles/{puzzle_id}/tries", { params: { path: { puzzle_id } }, body: { move } }),
};
