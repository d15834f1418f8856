import { request, ROOT, withQuery, type Query } from "../../api/client";
import type { FoundWords, Ruling, WordFacts } from "../../api/schema";

export const finder = {
  find: (query: Query) => request<FoundWords>(withQuery("/words", query)),
  download: (query: Query) => ROOT + withQuery("/words.csv", query),
  word: (word: string, list: Query) =>
    request<WordFacts>(withQuery(`/words/${encodeURIComponent(word)}`, list)),
  judge: (play: string, words?: string) => request<Ruling>("/judge", { play, words }),
};
