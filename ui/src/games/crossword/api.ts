import { queryOptions, skipToken } from "@tanstack/svelte-query";
import { api, urlOf } from "../../api/client";
import type { components, NewMove } from "../../api/schema";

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
  recordUrl: (game_id: string) => urlOf("/games/{game_id}/record", { path: { game_id } }),
};
