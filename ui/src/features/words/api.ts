import { PATIENT, type Query, remove, request, ROOT, withQuery } from "../../api/client";
import type {
  DeckChange,
  DeckListing,
  AddedPairs,
  DeckPage,
  DeckParts,
  DeckPreview,
  ListChange,
  Listed,
  ListEdited,
  ListListing,
  ListPage,
  ListPreview,
  TileSets,
} from "../../api/schema";
import { upload, type Watch } from "./import/upload";

export type { Listed as Entry, NamedTiles } from "../../api/schema";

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
      request<Edited>(at(name), edit, { ...PATIENT, method: "PATCH" }),
    remove: (name: string) => remove(at(name)),
    download: (name: string, query?: Query) => ROOT + withQuery(`${at(name)}/file`, query),
  };
}

export const decks = collection<DeckPreview, DeckPage, DeckChange, DeckPage>("/decks");
export const lists = collection<ListPreview, ListPage, ListChange, ListEdited>("/lists");

/** The languages of a deck's cues and responses; none if the deck can't be had. */
export const languagesOf = (deck: string): Promise<string[]> =>
  decks.show(deck).then(
    ({ cue_language, response_language }) => [cue_language, response_language],
    () => [],
  );

const mediaPath = (deck: string, query: Query) =>
  withQuery(`/decks/${encodeURIComponent(deck)}/media`, query);

export const attachMedia = (deck: string, item: string, file: Blob) =>
  request<DeckPage>(mediaPath(deck, { item }), file, { method: "PUT" });
export const detachMedia = (deck: string, item: string, kind: "sound" | "picture") =>
  remove(mediaPath(deck, { item, kind }));
export const replaceDeckFile = (deck: string, file: Blob) =>
  request<DeckPage>(`/decks/${encodeURIComponent(deck)}/file`, file, { method: "PUT" });
export const addPairs = (deck: string, text: string) =>
  request<AddedPairs>(`/decks/${encodeURIComponent(deck)}/items`, { text }, PATIENT);
export const partsOf = async (deck: string) =>
  (await request<DeckParts>(`/decks/${encodeURIComponent(deck)}/parts`)).parts;

/** Pasted pairs as a new deck, with a count of the lines that made none. */
export async function addPasted(text: string, title: string) {
  const file = new Blob([text]);
  const { skipped } = await request<DeckPreview>("/decks/preview", file);
  return {
    ...(await request<Listed>(withQuery("/decks", { title }), file)),
    skipped: skipped.length,
  };
}
