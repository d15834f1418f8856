import { queryOf } from "../../api/cache";
import { api, urlOf } from "../../api/client";
import { Live } from "../../api/live.svelte";
import type { NewAttempt, NewDeal } from "../../api/schema";

const ofDeal = (deal_id: string) => ({ path: { deal_id } });

export const deals = {
  madeQuery: () => queryOf("/deals"),
  add: (body: NewDeal) => api.post("/deals", { body }),
  join: (id: string, body: NewAttempt) =>
    api.post("/deals/{deal_id}/games", { params: ofDeal(id), body }),
  /** The deal, whose results change as people play it. */
  live: (id: string) =>
    new Live(
      () => api.get("/deals/{deal_id}", { params: ofDeal(id) }),
      urlOf("/deals/{deal_id}/live", ofDeal(id)),
    ),
};
