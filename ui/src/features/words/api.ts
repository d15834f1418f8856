import { queryOf, refreshing } from "../../api/cache";
import { api, fileBody, urlOf } from "../../api/client";
import type { BareWords, DeckChange, DeckPage, ListChange } from "../../api/schema";

type DeckFilters = { search?: string; start?: number; item?: string };

export type DeckReading = {
  spelling?: boolean;
  swap?: boolean;
  cue_language?: string;
  response_language?: string;
};
const MOST_ROWS = 1000;

const named = (name: string) => ({ path: { name } });
const shown = <T>(write: Promise<T>) => refreshing("/decks/{name}", write);

const read = (name: string, query?: DeckFilters) =>
  api.get("/decks/{name}", { params: { ...named(name), query } });

export const decks = {
  allQuery: () => queryOf("/decks"),
  read,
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
  copy: (name: string) => api.post("/decks/{name}/copies", { params: named(name), untimed: true }),
  preview: (file: Blob, query: DeckReading) =>
    api.post("/decks/preview", { params: { query }, ...fileBody(file) }),
  add: (file: Blob, query: DeckReading & { title: string }) =>
    api.post("/decks", { params: { query }, ...fileBody(file) }),

  /** Its first page, with the rows of the next ones too, up to a thousand. */
  wholeQuery: (name: string) => ({
    queryKey: ["/decks/{name}", name, "whole"],
    async queryFn(): Promise<DeckPage> {
      let deck = await read(name);
      while (deck.next !== null && deck.rows.length < MOST_ROWS) {
        const { rows, next } = await read(name, { start: deck.next });
        deck = { ...deck, rows: [...deck.rows, ...rows], next };
      }
      return deck;
    },
  }),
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
  define: (name: string, file: Blob) =>
    refreshing(
      "/lists/{name}",
      api.put("/lists/{name}/definitions", { params: named(name), ...fileBody(file) }),
    ),
  deletion: (name: string) => api.get("/lists/{name}/deletion", { params: named(name) }),
  remove: (name: string) => api.delete("/lists/{name}", { params: named(name) }),
  fileUrl: (name: string) => urlOf("/lists/{name}/file", named(name)),
};

export const fillIn = (body: BareWords) => api.post("/dictionary/pairs", { body, untimed: true });

export const tileSetsQuery = () => queryOf("/tile-sets");
