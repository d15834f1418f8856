import { request } from "../../api/client";
import type { GameSummary, HistoryPage } from "../../api/schema";
import { Task } from "../../lib/task.svelte";

/** A copy of `address` with these in its query. An empty value takes its name out. */
export function withQuery(address: string, values: Record<string, string>): string {
  const url = new URL(address, location.origin);
  for (const [name, value] of Object.entries(values)) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  return url.pathname + url.search;
}

/** The games at an API path, fetched a page at a time. */
export class Listing {
  games = $state.raw<GameSummary[]>([]);
  /** Where the next page starts: empty for the first, and null after the last. */
  cursor = $state<string | null>("");
  loading = new Task();

  constructor(private path: string) {}

  more = () =>
    this.loading.run(async () => {
      const page = await request<HistoryPage>(withQuery(this.path, { cursor: this.cursor ?? "" }));
      this.games = [...this.games, ...page.games];
      this.cursor = page.next ?? null;
    });
}
