import { queryOptions, skipToken } from "@tanstack/svelte-query";
import { queryOf, refreshing } from "../../api/cache";
import { api, urlOf } from "../../api/client";
import type { components, NewMove, NewNote } from "../../api/schema";

type Schemas = components["schemas"];

// The schema calls a field with a default optional, but the server always sends it.
export type ReviewedTurn = Required<Schemas["ReviewedTurn"]>;
export type CrosswordReview = Required<Omit<Schemas["CrosswordReview"], "turns">> & {
  turns: ReviewedTurn[];
};
export type CrosswordAnalysis = Required<Schemas["CrosswordAnalysis"]>;

export const crossword = {
  /** What a move would score in a game. It asks nothing without both. */
  previewQuery: (game_id?: string, move?: NewMove["move"]) =>
    queryOptions({
      queryKey: ["/games/{game_id}/preview", game_id, move],
      queryFn:
        game_id && move
          ? () =>
              api.post("/games/{game_id}/preview", {
                params: { path: { game_id } },
                body: { move },
              })
          : skipToken,
    }),
  retry: (game_id: string, turn: number, move: NewMove["move"]) =>
    api.post("/games/{game_id}/review/{turn}", {
      params: { path: { game_id, turn } },
      body: { move },
      untimed: true,
    }) as Promise<ReviewedTurn>,
  notesQuery: (game_id: string) =>
    queryOf("/games/{game_id}/notes", { params: { path: { game_id } } }),
  writeNote: (game_id: string, body: NewNote) =>
    refreshing(
      "/games/{game_id}/notes",
      api.put("/games/{game_id}/notes", { params: { path: { game_id } }, body }),
    ),
  claim: (game_id: string, seat: number | null) =>
    refreshing(
      "/games/{game_id}",
      api.put("/games/{game_id}/claim", { params: { path: { game_id } }, body: { seat } }),
    ),
  recordDeletion: (game_id: string) =>
    api.get("/games/{game_id}/record/deletion", { params: { path: { game_id } } }),
  deleteRecord: (game_id: string) =>
    api.delete("/games/{game_id}/record", { params: { path: { game_id } } }),
  recordUrl: (game_id: string) => urlOf("/games/{game_id}/record", { path: { game_id } }),
};
