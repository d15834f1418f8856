import { queryOptions } from "@tanstack/svelte-query";
import { api } from "../../api/client";

/** A finished game's review, whose shape its kind decides. */
export const reviewQuery = <Review>(game_id: string) =>
  queryOptions({
    queryKey: ["/games/{game_id}/review", game_id],
    queryFn: ({ signal }) =>
      api.get("/games/{game_id}/review", { params: { path: { game_id } }, untimed: true, signal }),
    select: (review) => review as Review,
  });
