import { queryOf, refreshing } from "../../api/cache";
import { api } from "../../api/client";
import type { KnownWordsChange, TextChange } from "../../api/schema";
import type { Query } from "../../lib/browser/query-string";
import { language as into } from "../../locales/language.js";
import { upload, type Watch } from "../words/import/upload";

const named = (text_id: string) => ({ path: { text_id } });

export const READ_ADDRESS = "/read";
export const textAddress = (id: string) => `${READ_ADDRESS}/${id}`;

export const texts = {
  allQuery: () => queryOf("/texts"),
  pageQuery: (id: string, page?: number) =>
    queryOf("/texts/{text_id}", { params: { ...named(id), query: { page } } }),
  wordsQuery: (id: string) =>
    queryOf("/texts/{text_id}/words", { params: { ...named(id), query: { into } }, untimed: true }),
  add: (file: Blob, query: Query, watch: Watch) => upload(["post", "/texts"], file, query, watch),
  keepPlace: (id: string, page: number) =>
    api.patch("/texts/{text_id}", { params: named(id), body: { page } }),
  edit: (id: string, body: TextChange) =>
    refreshing("/texts", api.patch("/texts/{text_id}", { params: named(id), body })),
  learn: (id: string, words: string[]) =>
    api.post("/texts/{text_id}/deck", { params: named(id), body: { words, into }, untimed: true }),
  deletion: (id: string) => api.get("/texts/{text_id}/deletion", { params: named(id) }),
  remove: (id: string) => api.delete("/texts/{text_id}", { params: named(id) }),
  mark: (body: KnownWordsChange) => refreshing("/texts", api.patch("/me/known-words", { body })),
};
