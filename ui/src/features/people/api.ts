import { gamePath, remove, request, withQuery } from "../../api/client";
import type { Browser, KnownPeople, PushState, Saying } from "../../api/schema";

const PUT = { method: "PUT" };

export const people = {
  known: () => request<KnownPeople>("/me/people"),
  block: (id: string, blocked: boolean) => request<void>(`/me/people/${id}`, { blocked }, PUT),
  decline: (game: string) => remove(`${gamePath(game)}/seats`),
  say: (game: string, phrase: Saying["phrase"]) =>
    request<void>(`${gamePath(game)}/phrases`, { phrase }),
  push: () => request<PushState>("/me/push"),
  subscribe: (browser: Browser) => request<void>("/me/push", browser, PUT),
  unsubscribe: (endpoint: string) => remove(withQuery("/me/push", { endpoint })),
};
