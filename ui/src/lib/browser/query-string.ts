export type Query = Record<string, string | number | boolean | null | undefined>;

/** A copy of `address` with these in its query. An empty value takes its name out. */
export function withQuery(address: string, query: Query = {}): string {
  const [path, before] = address.split(/\?(.*)/);
  const search = new URLSearchParams(before);
  for (const [name, value] of Object.entries(query)) {
    if ((value ?? "") === "") search.delete(name);
    else search.set(name, String(value));
  }
  return String(search) ? `${path}?${search}` : path;
}
