import {
  infiniteQueryOptions,
  keepPreviousData,
  QueryClient,
  queryOptions,
} from "@tanstack/svelte-query";
import { type Answer, api, type Argument, type Options, type Path, type Refusal } from "./client";

declare module "@tanstack/svelte-query" {
  interface Register {
    defaultError: Refusal;
  }
}

/** A key begins with the API's path, by which `refresh` finds it. */
export const cache = new QueryClient({
  defaultOptions: {
    queries: {
      // An answer lasts while something shows it, so no page opens on an old one.
      gcTime: 0,
      // A form must not change under someone's hands.
      refetchOnWindowFocus: false,
      // A refusal would only come again, and an outage is shown at once.
      retry: false,
      // A site on this computer answers even when the browser says that it is offline.
      networkMode: "always",
      // Svelte does its own tracking.
      notifyOnChangeProps: "all",
    },
  },
});

/** The query for a GET. */
export const queryOf = <P extends Path<"get">>(path: P, ...options: Argument<Options<"get", P>>) =>
  queryOptions({
    queryKey: [path, options[0]?.params],
    queryFn: (): Promise<Answer<"get", P>> => api.get(path, ...options),
  });

/** The query for a list that comes a page at a time. */
export const pagedQueryOf = <Page extends { next?: unknown }>(
  queryKey: [Path<"get">, ...unknown[]],
  read: (cursor?: any) => Promise<Page>,
) =>
  infiniteQueryOptions({
    queryKey,
    queryFn: ({ pageParam }) => read(pageParam),
    initialPageParam: undefined as Page["next"],
    getNextPageParam: ({ next }) => next,
    placeholderData: keepPreviousData,
  });

/** For a search: the last answer stays on show until the next one comes. */
export const KEEP_PREVIOUS = { placeholderData: keepPreviousData };

/** Asks again at this interval while the page is in sight, unless it has been refused. */
export const polledEvery = (milliseconds: number) => ({
  refetchInterval: ({ state }: { state: { error: Refusal | null } }) =>
    state.error && !state.error.isOutage ? false : milliseconds,
});

/** Asks again for all that is on show from under these paths. */
export async function refresh(...paths: Path<"get">[]): Promise<void> {
  const predicate = ({ queryKey: [path] }: { queryKey: readonly unknown[] }) =>
    paths.some((each) => String(path).startsWith(each));
  // An answer that is already on its way may be from before the change.
  await cache.cancelQueries({ predicate });
  await cache.invalidateQueries({ predicate });
}

/** A write, which ends once the page shows its effect. A refusal refreshes the page too, since a
 * change made elsewhere may explain it. */
export const refreshing = <T>(path: Path<"get">, write: Promise<T>): Promise<T> =>
  write.finally(() => refresh(path));
