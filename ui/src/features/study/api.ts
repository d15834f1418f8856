import { gamePath, PATIENT, type Query, request, withQuery } from "../../api/client";
import type {
  CardChange,
  DeckCounts,
  Listed,
  NewAnagramDeck,
  NewWordCard,
  NextCard,
  Reserve,
  StudiedItems,
  StudyAnswer,
  StudyOverview,
  StudySettingsChange,
  StudyVerdict,
} from "../../api/schema";

const at = (deck: string, rest = "", query: Query = {}) =>
  withQuery(`/study/${encodeURIComponent(deck)}${rest}`, query);

export const study = {
  overview: () => request<StudyOverview>("/me/study"),
  changeSettings: (change: StudySettingsChange) =>
    request("/me/study", change, { method: "PATCH" }),
  counts: (deck: string) => request<DeckCounts>(at(deck)),
  next: (deck: string, query: Query) => request<NextCard>(at(deck, "/next", query)),
  reserve: (deck: string, query: Query) => request<Reserve>(at(deck, "/reserve", query)),
  answer: (deck: string, query: Query, answer: StudyAnswer) =>
    request<StudyVerdict>(at(deck, "/answers", query), answer),
  items: (deck: string, item?: string) => request<StudiedItems>(at(deck, "/items", { item })),
  change: (deck: string, change: CardChange) => request<void>(at(deck, "/items"), change),
  addMissed: (game: string) => request<DeckCounts>(`${gamePath(game)}/cards`, {}),
  addWord: (word: NewWordCard) => request<Listed>("/me/words", word),
  makeAnagramDeck: (deck: NewAnagramDeck) => request<Listed>("/anagram-decks", deck, PATIENT),
};
