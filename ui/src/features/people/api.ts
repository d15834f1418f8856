import { queryOf, refreshing } from "../../api/cache";
import { api } from "../../api/client";
import { session } from "../../api/session.svelte";

export const people = {
  knownQuery: () => ({ ...queryOf("/me/people"), enabled: !!session.player }),
  profileQuery: (player_id: string) => ({
    ...queryOf("/players/{player_id}", { params: { path: { player_id } } }),
    enabled: !!session.player,
  }),
  block: (player_id: string, blocked: boolean) =>
    refreshing(
      "/me/people",
      api.put("/me/people/{player_id}", { params: { path: { player_id } }, body: { blocked } }),
    ),
};
