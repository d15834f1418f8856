import { type Query, remove, request, ROOT, withQuery } from "./client";
import type { Phrase } from "./schema";
import { upload, type Watch } from "./upload";

export type Entry = {
  name: string;
  title: string;
  size: number;
  yours: boolean;
  published: boolean;
  built_in: boolean;
};
export type ListEntry = Entry & { language: string };
export type NamedTiles = {
  name: string;
  title: string;
  language: string;
  letters: string[];
  counts: number[];
  values: number[];
  default_counts: number[];
  default_values: number[];
};
export type Column = { name: string; sample: string };
export type DeckChoices = {
  cue_column: number | null;
  response_column: number | null;
  reading_column: number | null;
  cue_language: string;
  response_language: string;
  swap: boolean;
  encoding: string | null;
};
type Preview = {
  title: string;
  encoding: string | null;
  notes: string[];
  columns: Column[];
  size: number;
};
export type DeckPreview = Preview & {
  format: string;
  choices: DeckChoices;
  items: { cue: Phrase; response: Phrase }[];
  skipped: { item: number; line: number | null; reason: string }[];
};
export type ListPreview = Preview & {
  column: number | null;
  tiles: NamedTiles;
  words: string[];
  skipped_count: number;
  skipped: { line: number; reason: string }[];
};
export type Row = { index: number; cue: string; reading: string | null; response: string };
export type DeckDetail = Entry & {
  may_edit: boolean;
  revision: number;
  cue_language: string;
  response_language: string;
  rows: Row[];
  next: number | null;
};
export type ListDetail = ListEntry & {
  may_edit: boolean;
  revision: number;
  tiles: NamedTiles;
  words: string[];
  more: boolean;
};
export type DeckEdit = {
  revision: number;
  title?: string;
  published?: boolean;
  cue_language?: string;
  response_language?: string;
  change?: Row[];
  add?: Omit<Row, "index">[];
  remove?: number[];
};
export type ListEdit = {
  revision: number;
  title?: string;
  published?: boolean;
  add?: string;
  remove?: string;
};
export type ListEdited = {
  list: ListDetail;
  added: number;
  removed: number;
  skipped: { line: number; reason: string }[];
};

export const listDecks = async () => (await request<{ decks: Entry[] }>("/decks")).decks;
export const listLists = async () => (await request<{ lists: ListEntry[] }>("/lists")).lists;
export const listTileSets = async () =>
  (await request<{ tile_sets: NamedTiles[] }>("/tile-sets")).tile_sets;

/** Decks and lists are imported, shown, edited and removed by routes of the same shape. */
function collection<Preview, Detail, Edit extends object, Edited>(root: string) {
  const at = (name: string) => `${root}/${encodeURIComponent(name)}`;
  return {
    preview: (file: Blob, query: Query, watch: Watch) =>
      upload<Preview>(withQuery(`${root}/preview`, query), file, watch),
    add: (file: Blob, query: Query, watch: Watch) =>
      upload<Entry>(withQuery(root, query), file, watch),
    show: (name: string, query?: Query) => request<Detail>(withQuery(at(name), query)),
    edit: (name: string, edit: Edit) =>
      request<Edited>(at(name), edit, { method: "PATCH", patient: true }),
    remove: (name: string) => remove(at(name)),
    download: (name: string, query?: Query) => ROOT + withQuery(`${at(name)}/file`, query),
  };
}

export const decks = collection<DeckPreview, DeckDetail, DeckEdit, DeckDetail>("/decks");
export const lists = collection<ListPreview, ListDetail, ListEdit, ListEdited>("/lists");
