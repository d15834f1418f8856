import { type Answer, type Path, refusalFrom, ROOT, unreachable } from "../../../api/client";
import type { Problem } from "../../../api/schema";
import { type Query, withQuery } from "../../../lib/browser/query-string";

export type Progress = { stage: "sending" | "reading" | "building"; fraction: number | null };
export type Watch = { signal?: AbortSignal; onprogress: (progress: Progress) => void };
type Line<T> = { progress?: Progress; result?: T; problem?: Problem };

/** Sends a file and follows the server's work on it. `fetch` cannot tell how much has been sent. */
export function upload<M extends "post" | "put", P extends Path<M>>(
  [method, path, name = ""]: [M, P, deck?: string],
  file: Blob,
  query: Query,
  { signal, onprogress }: Watch,
): Promise<Answer<M, P>> {
  type T = Answer<M, P>;
  const request = new XMLHttpRequest();
  // Each line replaces those before it, so only the last whole one matters.
  const lastLine = (): Line<T> => JSON.parse(request.responseText.split("\n").at(-2) ?? "{}");

  function outcome(): T {
    const type = request.getResponseHeader("Content-Type") ?? "";
    if (type.includes("problem+json")) throw refusalFrom(JSON.parse(request.responseText));
    const { result, problem } = type.includes("ndjson") ? lastLine() : ({} as Line<T>);
    if (result) return result;
    throw problem ? refusalFrom(problem) : unreachable();
  }

  request.upload.onprogress = ({ loaded, total }) =>
    onprogress(
      loaded < total
        ? { stage: "sending", fraction: loaded / total }
        : { stage: "reading", fraction: null },
    );
  request.onprogress = () => {
    const progress = request.status === 200 && lastLine().progress;
    if (progress) onprogress(progress);
  };
  const ended = new Promise((resolve) => (request.onloadend = resolve));
  signal?.addEventListener("abort", () => request.abort());
  const address = ROOT + path.replace("{name}", encodeURIComponent(name));
  request.open(method.toUpperCase(), withQuery(address, query));
  request.setRequestHeader("Content-Type", "application/octet-stream");
  request.setRequestHeader("Accept", "application/x-ndjson");
  request.send(file);
  return ended.then(outcome);
}
