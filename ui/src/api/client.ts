import { setServerTime } from "../lib/clock.svelte";
import { worded } from "../locales/server";
import type {
  Credentials,
  Entrant,
  Game,
  HistoryPage,
  MadeDeals,
  Me,
  NewApiToken,
  NewGame,
  NewMove,
  Player,
  Problem,
  Progress,
  SharedDeal,
  TokenListing,
} from "./schema";

export const ROOT = "/api/v1";
const PATIENCE_MS = 20_000;
const QUEUING_MS = 60_000;

/** A request that failed, with a message fit to show. Status 0: the site was not reached. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    /** The request's field that was at fault, if one was. */
    readonly field: string | null = null,
    readonly values: Problem["values"] = {},
  ) {
    super(message);
  }

  get isOutage(): boolean {
    return this.status === 0 || this.status >= 500;
  }
}

export const unreachable = () =>
  new Refusal(0, "offline", "Wordhall can't be reached just now. Try again in a moment.");

export const refusalFrom = ({ status, code, template, values, field }: Problem) =>
  new Refusal(status, code, worded({ template, values }), field, values);

export function messageOf(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  throw error;
}

type Manner = { method?: string; headers?: object; patient?: boolean };

/** Waits as long as the server takes. Reviews and edits of words give way to moves, so on a busy
 * site they, and whatever queues behind them, outlast any time limit. */
export const PATIENT = { patient: true };

/** Fires "unauthenticated" whenever the server does not know who is asking. */
export const refusals = new EventTarget();

/** A GET, or with a body a POST, unless `method` says otherwise. A file is sent as it is.
 * While the site is busy, it waits as long as it is asked to and tries again. */
export async function request<T>(path: string, body?: object, manner: Manner = {}): Promise<T> {
  const givingUpAt = Date.now() + QUEUING_MS;
  for (;;) {
    const { response, answer } = await send(path, body, manner);
    if (response.ok) return answer as T;
    const refusal = refusalFrom({ ...(answer as Problem), status: response.status });
    if (refusal.code === "unauthenticated") refusals.dispatchEvent(new Event(refusal.code));
    if (refusal.code !== "busy" || Date.now() > givingUpAt) throw refusal;
    // Spread out, or all who were refused together would come back together.
    await pause(1000 * Number(response.headers.get("Retry-After") ?? 1) * (1 + Math.random()));
  }
}

/** For a request that counts once however often it is sent, and whose answer may have been lost. */
export async function insisting<T>(asking: () => Promise<T>): Promise<T> {
  for (const wait of [500, 1000, 2000]) {
    try {
      return await asking();
    } catch (error) {
      if (!(error instanceof Refusal && error.isOutage)) throw error;
      await pause(wait);
    }
  }
  return asking();
}

const pause = (milliseconds: number) => new Promise((done) => setTimeout(done, milliseconds));

async function send(
  path: string,
  body: object | undefined,
  { method = body ? "POST" : "GET", headers = {}, patient = body instanceof Blob }: Manner,
) {
  const isFile = body instanceof Blob;
  let response: Response;
  let answer: unknown;
  try {
    response = await fetch(ROOT + path, {
      method,
      headers: {
        "Content-Type": isFile ? "application/octet-stream" : "application/json",
        ...headers,
      },
      body: isFile ? body : JSON.stringify(body),
      signal: patient ? null : AbortSignal.timeout(PATIENCE_MS),
    });
    answer = response.status === 204 ? undefined : await response.json();
  } catch {
    throw unreachable();
  }
  const date = Date.parse(response.headers.get("Date") ?? "");
  if (date) setServerTime(date / 1000 + 1, 2);
  return { response, answer };
}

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

export const gamePath = (id: string) => `/games/${encodeURIComponent(id)}`;
export const dealPath = (id: string) => `/deals/${encodeURIComponent(id)}`;
export const remove = (path: string) => request<void>(path, undefined, { method: "DELETE" });

export const api = {
  me: () => request<Me>("/me"),
  addGuest: () => request<Credentials>("/guests", {}),
  addAccount: (name: string, password: string, setup_token?: string) =>
    request<Credentials>("/accounts", { name, password, setup_token }),
  signIn: (name: string, password: string) => request<Credentials>("/sessions", { name, password }),
  signOut: () =>
    remove("/sessions/current").catch((error) => {
      // A session that has ended needs no signing out.
      if (error.status !== 401) throw error;
    }),
  rename: (name: string) => request<Player>("/me", { name }, { method: "PATCH" }),
  changePassword: (current_password: string, password: string) =>
    request<void>("/me/password", { current_password, password }, { method: "PUT" }),
  tokens: () => request<TokenListing>("/me/tokens"),
  addToken: (name: string) => request<NewApiToken>("/me/tokens", { name }),
  revokeToken: (id: string | number) => remove(`/me/tokens/${id}`),
  deleteMe: (password: string) => request<void>("/me/deletion", { password }),
  progress: () => request<Progress>("/me/progress"),
  myGames: (limit: number) => request<HistoryPage>(`/games?limit=${limit}`),
  start: (game: NewGame) => request<Game>("/games", game),
  game: (id: string, at?: number) =>
    request<Game>(gamePath(id) + (at === undefined ? "" : `?at=${at}`)),
  move: (id: string, move: NewMove, key: string) =>
    request<Game>(`${gamePath(id)}/moves`, move, { headers: { "Idempotency-Key": key } }),
  preview: <Preview>(id: string, move: NewMove["move"]) =>
    request<Preview>(`${gamePath(id)}/preview`, { move }),
  accept: (id: string, invitation?: string) =>
    request<Game>(`${gamePath(id)}/seats`, { invitation }),
  rematch: (id: string) => request<Game>(`${gamePath(id)}/rematch`, {}),
  review: <Review>(id: string) => request<Review>(`${gamePath(id)}/review`, undefined, PATIENT),
  addDeal: (kind: string, options: object, accounts_only: boolean) =>
    request<SharedDeal>("/deals", { kind, options, accounts_only }),
  dailyDeal: (kind: string) => request<SharedDeal>(`/daily/${kind}`, {}),
  myDeals: () => request<MadeDeals>("/deals"),
  joinDeal: (id: string, entrant: Entrant) => request<Game>(`${dealPath(id)}/games`, entrant),
};
