import { infiniteQueryOptions, keepPreviousData } from "@tanstack/svelte-query";
import { api, fileBody } from "../../api/client";
import type { PastedPosition } from "../../api/schema";
import type { CrosswordAnalysis } from "../../games/crossword/api";

const params = { path: { kind: "crossword" } } as const;

export const analyse = (body: PastedPosition, signal?: AbortSignal) =>
  api.post("/analysis/{kind}", {
    params,
    body,
    untimed: true,
    signal,
  }) as Promise<CrosswordAnalysis>;

export const importRecord = (record: Blob, words?: string) =>
  api.post("/records/{kind}", { params: { ...params, query: { words } }, ...fileBody(record) });

/** Each page is a sharper result than the one before, up to a final one. */
export const searchQuery = (asked: Omit<PastedPosition, "effort">) =>
  infiniteQueryOptions({
    queryKey: ["/analysis/{kind}", asked],
    queryFn: ({ pageParam: effort, signal }) => analyse({ ...asked, effort }, signal),
    initialPageParam: 0,
    getNextPageParam: ({ final }, pages) => (final ? null : pages.length),
    placeholderData: keepPreviousData,
  });
