import { pagedQueryOf, queryOf, refreshing } from "../../api/cache";
import { api } from "../../api/client";
import type {
  CardChange,
  LateAction,
  PreferencesChange,
  NewAnagramDeck,
  NewWordCard,
  StudyAnswer,
  StudySettingsChange,
} from "../../api/schema";
import { session } from "../../api/session.svelte";

/** What narrows a sitting. */
export type Scope = { assignment?: string | null };

const DAYS_IN_RESERVE = 7;

const at = (deck: string) => ({ path: { deck } });
const ofDeck = <Narrowing>(deck: string, query: Narrowing) => ({ path: { deck }, query });

export const study = {
  overview: () => api.get("/me/study"),
  overviewQuery: () => ({ ...queryOf("/me/study"), enabled: !!session.player }),
  changeSettings: (body: StudySettingsChange) =>
    refreshing("/me/study", api.patch("/me/study", { body })),
  countsQuery: (deck: string) => queryOf("/study/{deck}", { params: at(deck) }),
  preferencesQuery: (deck: string) => queryOf("/study/{deck}/preferences", { params: at(deck) }),
  changePreferences: (deck: string, body: PreferencesChange) =>
    refreshing("/study/{deck}", api.patch("/study/{deck}/preferences", { params: at(deck), body })),
  wordsQuery: (deck: string, search: string) =>
    pagedQueryOf(["/study/{deck}/words", deck, search], (start?: number) =>
      api.get("/study/{deck}/words", { params: ofDeck(deck, { search, start }) }),
    ),
  /** One item, or else the hardest. */
  itemsQuery: (deck: string, item?: string) =>
    queryOf("/study/{deck}/items", { params: ofDeck(deck, { item }) }),
  change: (deck: string, body: CardChange) =>
    refreshing("/study/{deck}", api.post("/study/{deck}/items", { params: at(deck), body })),
  note: (deck: string, item: string, text: string) =>
    refreshing(
      "/study/{deck}",
      api.put("/study/{deck}/note", { params: at(deck), body: { item, text } }),
    ),

  next: (deck: string, scope: Scope) =>
    api.get("/study/{deck}/next", { params: ofDeck(deck, scope) }),
  reserve: (deck: string, scope: Scope) =>
    api.get("/study/{deck}/reserve", {
      params: ofDeck(deck, { ...scope, days: DAYS_IN_RESERVE }),
      untimed: true,
    }),
  reserveVersions: () => api.get("/me/reserves"),
  sendLate: (deck: string, actions: LateAction[]) =>
    api.post("/study/{deck}/late", { params: at(deck), body: { actions } }),
  undo: (deck: string, card: string) =>
    api.post("/study/{deck}/undo", { params: at(deck), body: { card } }),
  answer: (deck: string, scope: Scope, body: StudyAnswer) =>
    api.post("/study/{deck}/answers", { params: ofDeck(deck, scope), body }),

  addMissed: (game_id: string) =>
    api.post("/games/{game_id}/cards", { params: { path: { game_id } } }),
  addWord: (body: NewWordCard) => api.post("/me/words", { body }),
  makeAnagramDeck: (body: NewAnagramDeck) =>
    refreshing("/me/study", api.post("/anagram-decks", { body, untimed: true })),
};

export const ankiConnect = {
  query: () => ({ ...queryOf("/me/anki-connect"), enabled: !!session.player }),
  make: () => refreshing("/me/anki-connect", api.post("/me/anki-connect")),
  revoke: () => refreshing("/me/anki-connect", api.delete("/me/anki-connect")),
};
