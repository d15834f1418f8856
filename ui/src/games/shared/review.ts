import { queryOptions } from "@tanstack/svelte-query";
import { queryOf } from "../../api/cache";

/** A finished game's review, whose shape its kind decides. */
export const reviewQuery = <Review>(game_id: string) =>
  queryOptions({
    ...queryOf("/games/{game_id}/review", { params: { path: { game_id } }, untimed: true }),
    select: (review) => review as Review,
  });
