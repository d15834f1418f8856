import { queryOf, refreshing } from "../../api/cache";
import { api } from "../../api/client";
import type { ChosenSense, DictionaryChange } from "../../api/schema";
import { language as into } from "../../locales/language.js";
import { upload, type Watch } from "../words/import/upload";

const named = (name: string) => ({ path: { name } });
const shown = <T>(write: Promise<T>) => refreshing("/dictionaries", write);

const lookUp = (text: string, language?: string) =>
  api.get("/dictionary", { params: { query: { text, language, into } } });

export const DICTIONARY_ADDRESS = "/dictionary";

export const dictionary = {
  /** With no `language`, what no dictionary has may be romaji. */
  lookUpQuery: (text: string, language?: string) => ({
    queryKey: ["/dictionary", text, language],
    async queryFn() {
      const found = await lookUp(text, language);
      if (language || found.entries.length || !/^[a-z' ]+$/i.test(text)) return found;
      const kana = (await import("wanakana")).toHiragana(text.replaceAll(" ", ""));
      const heard = await lookUp(kana, "ja");
      const entries = heard.entries.filter((it) => it.text === kana).map((it) => ({ ...it, text }));
      return entries.length ? { ...heard, entries } : found;
    },
  }),
  addCard: (body: ChosenSense) => api.post("/dictionary/cards", { body }),
};

export const dictionaries = {
  allQuery: () => queryOf("/dictionaries"),
  oneQuery: (name: string) => queryOf("/dictionaries/{name}", { params: named(name) }),
  add: (file: File, watch: Watch) => shown(upload(["post", "/dictionaries"], file, {}, watch)),
  edit: (name: string, body: DictionaryChange) =>
    shown(api.patch("/dictionaries/{name}", { params: named(name), body })),
  deletion: (name: string) => api.get("/dictionaries/{name}/deletion", { params: named(name) }),
  remove: (name: string) => shown(api.delete("/dictionaries/{name}", { params: named(name) })),
};
