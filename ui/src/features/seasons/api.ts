import { KEEP_PREVIOUS, polledEvery, queryOf } from "../../api/cache";
import { api, type Refusal } from "../../api/client";
import type { Season } from "../../api/schema";

const WHILE_WAITING = polledEvery(2500);

export const seasons = {
  /** It is asked for again until every game has been reviewed. */
  seasonQuery: (player_id: string, year?: number) => ({
    ...queryOf("/players/{player_id}/season", { params: { path: { player_id }, query: { year } } }),
    ...KEEP_PREVIOUS,
    refetchInterval: (query: { state: { data?: Season; error: Refusal | null } }) =>
      query.state.data?.waiting ? WHILE_WAITING.refetchInterval(query) : false,
  }),
  makeCards: (year: number) => api.post("/me/season/cards", { body: { year }, untimed: true }),
};
