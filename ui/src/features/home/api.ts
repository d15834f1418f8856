import { queryOf } from "../../api/cache";
import { session } from "../../api/session.svelte";

/** What waits for this player. */
export const homeQuery = () => ({ ...queryOf("/me/home"), enabled: !!session.player });

export const recentGamesQuery = () => queryOf("/games", { params: { query: { limit: 6 } } });
