import { queryOf, refreshing } from "../../api/cache";
import { api, fileBody, urlOf } from "../../api/client";
import type { DeckChange, ListChange } from "../../api/schema";

type DeckFilters = { search?: string; start?: number };

const named = (name: string) => ({ path: { name } });
const shown = <T>(write: Promise<T>) => refreshing("/decks/{name}", write);

export const decks = {
  allQuery: () => queryOf("/decks"),
  read: (name: string, query?: DeckFilters) =>
    api.get("/decks/{name}", { params: { ...named(name), query } }),
  pageQuery: (name: string, query?: DeckFilters) =>
    queryOf("/decks/{name}", { params: { ...named(name), query } }),
  partsQuery: (name: string) => queryOf("/decks/{name}/parts", { params: named(name) }),
  edit: (name: string, body: DeckChange) =>
    shown(api.patch("/decks/{name}", { params: named(name), body, untimed: true })),
  deletion: (name: string) => api.get("/decks/{name}/deletion", { params: named(name) }),
  remove: (name: string) => api.delete("/decks/{name}", { params: named(name) }),
  fileUrl: (name: string, format: "apkg" | "csv" | "json") =>
    urlOf("/decks/{name}/file", { ...named(name), query: { format } }),
  addPairs: (name: string, text: string) =>
    shown(api.post("/decks/{name}/items", { params: named(name), body: { text }, untimed: true })),
  attachMedia: (name: string, item: string, file: Blob) =>
    shown(
      api.put("/decks/{name}/media", {
        params: { ...named(name), query: { item } },
        ...fileBody(file),
      }),
    ),
  detachMedia: (name: string, item: string, kind: "sound" | "picture") =>
    shown(api.delete("/decks/{name}/media", { params: { ...named(name), query: { item, kind } } })),

  /** Pasted pairs as a new deck, with a count of the lines that made none. */
  async addPasted(text: string, title: string) {
    const file = fileBody(new Blob([text]));
    const { skipped } = await api.post("/decks/preview", file);
    const deck = await api.post("/decks", { params: { query: { title } }, ...file });
    return { ...deck, skipped: skipped.length };
  },
};

export const lists = {
  allQuery: () => queryOf("/lists"),
  pageQuery: (name: string, search: string) =>
    queryOf("/lists/{name}", { params: { ...named(name), query: { search } } }),
  edit: (name: string, body: ListChange) =>
    refreshing(
      "/lists/{name}",
      api.patch("/lists/{name}", { params: named(name), body, untimed: true }),
    ),
  deletion: (name: string) => api.get("/lists/{name}/deletion", { params: named(name) }),
  remove: (name: string) => api.delete("/lists/{name}", { params: named(name) }),
  fileUrl: (name: string) => urlOf("/lists/{name}/file", named(name)),
};

export const tileSetsQuery = () => queryOf("/tile-sets");
