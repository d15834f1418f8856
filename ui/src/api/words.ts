import { type Query, remove, request, ROOT, withQuery } from "./client";
import type {
  DeckChange,
  DeckListing,
  DeckPage,
  DeckPreview,
  ListChange,
  Listed,
  ListEdited,
  ListListing,
  ListPage,
  ListPreview,
  TileSets,
} from "./schema";
import { upload, type Watch } from "./upload";

export type { Listed as Entry, NamedTiles } from "./schema";

export const listDecks = async () => (await request<DeckListing>("/decks")).decks;
export const listLists = async () => (await request<ListListing>("/lists")).lists;
export const listTileSets = async () => (await request<TileSets>("/tile-sets")).tile_sets;

/** Decks and lists are imported, shown, edited and removed by routes of the same shape. */
function collection<Preview, Detail, Edit extends object, Edited>(root: string) {
  const at = (name: string) => `${root}/${encodeURIComponent(name)}`;
  return {
    preview: (file: Blob, query: Query, watch: Watch) =>
      upload<Preview>(withQuery(`${root}/preview`, query), file, watch),
    add: (file: Blob, query: Query, watch: Watch) =>
      upload<Listed>(withQuery(root, query), file, watch),
    show: (name: string, query?: Query) => request<Detail>(withQuery(at(name), query)),
    edit: (name: string, edit: Edit) =>
      request<Edited>(at(name), edit, { method: "PATCH", patient: true }),
    remove: (name: string) => remove(at(name)),
    download: (name: string, query?: Query) => ROOT + withQuery(`${at(name)}/file`, query),
  };
}

export const decks = collection<DeckPreview, DeckPage, DeckChange, DeckPage>("/decks");
export const lists = collection<ListPreview, ListPage, ListChange, ListEdited>("/lists");
