import { api, gamePath, PATIENT, request, ROOT, withQuery } from "../../api/client";
import type {
  components,
  Game,
  NewMove,
  PastedPosition,
  Place,
  SetPuzzle,
  WantedPuzzle,
} from "../../api/schema";

type Schemas = components["schemas"];

// The schema calls a field with a default optional, but the server always sends it.
export type ReviewedTurn = Required<Schemas["ReviewedTurn"]>;
export type CrosswordReview = Required<Omit<Schemas["CrosswordReview"], "turns">> & {
  turns: ReviewedTurn[];
};

export type CrosswordAnalysis = Required<Schemas["CrosswordAnalysis"]>;

export const puzzles = {
  daily: () => request<SetPuzzle>("/puzzles/daily", {}, PATIENT),
  next: (wanted: WantedPuzzle) => request<SetPuzzle>("/puzzles/next", wanted, PATIENT),
  show: (id: string) => request<SetPuzzle>(`/puzzles/${encodeURIComponent(id)}`),
  /** With no move, it gives up. */
  attempt: (id: string, move?: Place) => request<SetPuzzle>(`/puzzles/${id}/tries`, { move }),
};

export const crossword = {
  review: api.review<CrosswordReview>,
  retry: (id: string, turn: number, move: NewMove["move"]) =>
    request<ReviewedTurn>(`${gamePath(id)}/review/${turn}`, { move }, PATIENT),
  analyse: (asked: PastedPosition) =>
    request<CrosswordAnalysis>("/analysis/crossword", asked, PATIENT),
  importRecord: (record: Blob, words?: string) =>
    request<Game>(withQuery("/records/crossword", { words }), record),
  download: (id: string) => `${ROOT}${gamePath(id)}/record`,
};
