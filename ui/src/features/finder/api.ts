import { queryOf } from "../../api/cache";
import { api, urlOf } from "../../api/client";
import type { WordQuery } from "../../api/schema";

export type List = { words?: string | null; game?: string | null };

export const finder = {
  findQuery: (query: WordQuery & List) => queryOf("/words", { params: { query } }),
  csvUrl: (query: WordQuery & List) => urlOf("/words.csv", { query }),
  wordQuery: (word: string, query: List) =>
    queryOf("/words/{word}", { params: { path: { word }, query } }),
  meaningsQuery: (word: string, query: List) =>
    queryOf("/meanings/{word}", { params: { path: { word }, query } }),
  definedQuery: (query: List) => queryOf("/meanings", { params: { query } }),
  judge: (play: string, words?: string) => api.post("/judge", { body: { play, words } }),
};
