import { infiniteQueryOptions, keepPreviousData, queryOptions } from "@tanstack/svelte-query";
import { queryOf } from "../../api/cache";
import { api, fileBody } from "../../api/client";
import type { EnteredSheet, PastedPosition } from "../../api/schema";
import type { CrosswordAnalysis } from "../../games/crossword/api";

const params = { path: { kind: "crossword" } } as const;
const TYPING_MS = 150;

export const analyse = (body: PastedPosition, signal?: AbortSignal) =>
  api.post("/analysis/{kind}", {
    params,
    body,
    untimed: true,
    signal,
  }) as Promise<CrosswordAnalysis>;

export const importRecord = (record: Blob, words?: string) =>
  api.post("/records/{kind}", { params: { ...params, query: { words } }, ...fileBody(record) });

const previewSheet = (body: EnteredSheet, game?: string, signal?: AbortSignal) =>
  api.post("/score-sheets/preview", { params: { query: { game } }, body, signal });

/** With a game's id, the sheet is that game's, being mended. */
export const scoreSheets = {
  savedQuery: (game_id: string) =>
    queryOf("/games/{game_id}/score-sheet", { params: { path: { game_id } } }),
  preview: previewSheet,
  previewQuery: (body: EnteredSheet, game?: string) =>
    queryOptions({
      queryKey: ["/score-sheets/preview", body, game],
      queryFn: async ({ signal }) => {
        // It is asked at each key, and only the last of a burst is sent.
        await new Promise((resolve) => setTimeout(resolve, TYPING_MS));
        signal.throwIfAborted();
        return previewSheet(body, game, signal);
      },
    }),
  save: (body: EnteredSheet, game_id?: string) =>
    game_id
      ? api.put("/games/{game_id}/score-sheet", { params: { path: { game_id } }, body })
      : api.post("/score-sheets", { body }),
};

/** Each page is a sharper result than the one before, up to a final one. */
export const searchQuery = (asked: Omit<PastedPosition, "effort">) =>
  infiniteQueryOptions({
    queryKey: ["/analysis/{kind}", asked],
    queryFn: ({ pageParam: effort, signal }) => analyse({ ...asked, effort }, signal),
    initialPageParam: 0,
    getNextPageParam: ({ final }, pages) => (final ? null : pages.length),
    placeholderData: keepPreviousData,
  });
