import { PATIENT, type Query, request, ROOT, withQuery } from "../../api/client";
import type {
  ListedPlayer,
  LogPage,
  PlayerPage,
  SiteSettings,
  WordEdit,
  WordSearch,
  WordVersion,
  WordVersions,
} from "../../api/schema";

export type SettingsChange = Partial<
  Pick<SiteSettings, "hand_size" | "values" | "sign_up" | "guest_play" | "open_classes">
>;
export type TileChange = Record<"counts" | "values", Record<string, number>>;
export type PlayerChange = { admin?: boolean; disabled?: boolean; password?: string };

const PATCH = { method: "PATCH" };
const PUT = { method: "PUT" };

const at = (path: string, query?: Query) => withQuery(`/admin${path}`, query);

/** Each save names the revision that it builds on, and is refused if there is a later one. */
export const admin = {
  settings: () => request<SiteSettings>(at("/settings")),
  changeSettings: (revision: number, change: SettingsChange) =>
    request<SiteSettings>(at("/settings"), { revision, ...change }, PATCH),
  importValues: (revision: number, file: File) =>
    request<SiteSettings>(at("/values", { revision }), file, PUT),
  changeTiles: (revision: number, name: string, change: TileChange) =>
    request<SiteSettings>(
      at(`/tile-sets/${encodeURIComponent(name)}`),
      { revision, ...change },
      PUT,
    ),
  words: (search: string) => request<WordSearch>(at("/words", { search })),
  editWords: (revision: number, { add = "", remove = "" }) =>
    request<WordEdit>(at("/words/edits"), { revision, add, remove }, PATIENT),
  replaceWords: (revision: number, file: File) =>
    request<WordEdit>(at("/words/file", { revision }), file, PUT),
  wordVersions: () => request<WordVersions>(at("/words/versions")),
  restoreWords: (revision: number, version: WordVersion["version"]) =>
    request<SiteSettings>(at("/words/restore"), { revision, version }, PATIENT),
  gamesPath: (player: string | null) => at("/games", { player }),
  players: (search: string, cursor: PlayerPage["next"]) =>
    request<PlayerPage>(at("/players", { search, cursor })),
  changePlayer: (id: string, change: PlayerChange) =>
    request<ListedPlayer>(at(`/players/${encodeURIComponent(id)}`), change, PATCH),
  log: (cursor: LogPage["next"]) => request<LogPage>(at("/log", { cursor })),
};

export const downloads = {
  values: ROOT + at("/values"),
  words: ROOT + at("/words/file"),
  games: (filters: Query) => ROOT + at("/games.csv", filters),
};
