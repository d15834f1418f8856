import { queryOf, refreshing } from "../../api/cache";
import { api } from "../../api/client";
import type {
  CardChange,
  NewAnagramDeck,
  NewWordCard,
  StudyAnswer,
  StudySettingsChange,
} from "../../api/schema";
import { session } from "../../api/session.svelte";

/** What narrows a sitting. */
export type Scope = { assignment?: string | null };

const ofDeck = <Narrowing>(deck: string, query: Narrowing) => ({ path: { deck }, query });

export const study = {
  overviewQuery: () => ({ ...queryOf("/me/study"), enabled: !!session.player }),
  changeSettings: (body: StudySettingsChange) =>
    refreshing("/me/study", api.patch("/me/study", { body })),
  countsQuery: (deck: string) => queryOf("/study/{deck}", { params: { path: { deck } } }),
  /** One item, or else the hardest. */
  itemsQuery: (deck: string, item?: string) =>
    queryOf("/study/{deck}/items", { params: ofDeck(deck, { item }) }),
  change: (deck: string, body: CardChange) =>
    refreshing(
      "/study/{deck}",
      api.post("/study/{deck}/items", { params: { path: { deck } }, body }),
    ),

  next: (deck: string, scope: Scope) =>
    api.get("/study/{deck}/next", { params: ofDeck(deck, scope) }),
  reserve: (deck: string, scope: Scope) =>
    api.get("/study/{deck}/reserve", { params: ofDeck(deck, scope) }),
  answer: (deck: string, scope: Scope, body: StudyAnswer) =>
    api.post("/study/{deck}/answers", { params: ofDeck(deck, scope), body }),

  addMissed: (game_id: string) =>
    api.post("/games/{game_id}/cards", { params: { path: { game_id } } }),
  addWord: (body: NewWordCard) => api.post("/me/words", { body }),
  makeAnagramDeck: (body: NewAnagramDeck) => api.post("/anagram-decks", { body, untimed: true }),
};
