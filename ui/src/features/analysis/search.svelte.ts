import { createInfiniteQuery, type CreateInfiniteQueryResult } from "@tanstack/svelte-query";
import { untrack } from "svelte";
import { cache } from "../../api/cache";
import type { PastedPosition, Step } from "../../api/schema";
import type { CrosswordAnalysis } from "../../games/crossword/api";
import { withQuery } from "../../lib/browser/query-string";
import { ANALYSIS_ADDRESS } from "../../lib/browser/router.svelte";
import { searchQuery } from "./api";

export const EMPTY_BOARD = `${Array(15).fill(15).join("/")} / 0/0 0`;

/** A position and a line from it, as the address holds them. */
export type Asked = Omit<PastedPosition, "line" | "effort"> & { line: Step[] };

export function askedIn(query: URLSearchParams): Asked {
  const given = (name: string) => query.get(name) || undefined;
  const steps = given("line")?.split(";") ?? [];
  const line = steps.map((step) => step.split(":")).map(([rack, move = ""]) => ({ rack, move }));
  const [words, game, rack] = ["words", "game", "rack"].map(given);
  return { position: given("position") ?? EMPTY_BOARD, words, game, rack, line };
}

export const addressOf = ({ line, ...rest }: Asked) =>
  withQuery(ANALYSIS_ADDRESS, {
    ...rest,
    line: line.map(({ rack, move }) => `${rack ?? ""}:${move}`).join(";"),
  });

/** Asks for ever sharper results, until they are final or it is stopped. Make it in a component. */
export class Search {
  #query: CreateInfiniteQueryResult<{ pages: CrosswordAnalysis[] }>;
  #stoppedAt = $state.raw<Asked>();

  constructor(private asked: () => Asked) {
    this.#query = createInfiniteQuery(() => searchQuery(asked()));
    $effect(() => {
      const { hasNextPage, isFetching, fetchNextPage } = this.#query;
      if (this.running && hasNextPage && !isFetching) untrack(() => void fetchNextPage());
    });
  }

  /** The first results, which change only with the position. */
  get start(): CrosswordAnalysis | undefined {
    return this.#query.data?.pages[0];
  }

  get analysis(): CrosswordAnalysis | undefined {
    return this.#query.data?.pages.at(-1);
  }

  get refusal(): string {
    return this.#query.error?.message ?? "";
  }

  get running(): boolean {
    const { hasNextPage, isFetching, isError } = this.#query;
    return this.#stoppedAt !== this.asked() && (isFetching || (hasNextPage && !isError));
  }

  resume(): void {
    this.#stoppedAt = undefined;
    if (this.#query.isError) void this.#query.fetchNextPage();
  }

  stop(): void {
    this.#stoppedAt = this.asked();
    // A first answer is still wanted, as it brings the board.
    if (this.#query.isFetchingNextPage) void cache.cancelQueries(searchQuery(this.asked()));
  }
}
