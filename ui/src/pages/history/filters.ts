export const OUTCOMES = {
  won: "Won, or optimal",
  finished: "Below the optimum",
  lost: "Lost",
  tied: "Tied",
  playing: "In play",
};

/** A copy of `address` with these in its query. An empty value takes its name out. */
export function withQuery(address: string, values: Record<string, string>): string {
  const url = new URL(address, location.origin);
  for (const [name, value] of Object.entries(values)) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  return url.pathname + url.search;
}
