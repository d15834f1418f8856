import { gamePath, request, ROOT, withQuery } from "./client";
import type { components, CrosswordAnalysis, Game, NewMove } from "./schema";

type Schemas = components["schemas"];

// The schema calls a field with a default optional, but the server always sends it.
export type ReviewedTurn = Required<Schemas["ReviewedTurn"]>;
export type CrosswordReview = Required<Omit<Schemas["CrosswordReview"], "turns">> & {
  turns: ReviewedTurn[];
};

export const crossword = {
  review: (id: string) =>
    request<CrosswordReview>(`${gamePath(id)}/review`, undefined, { patient: true }),
  retry: (id: string, turn: number, move: NewMove["move"]) =>
    request<ReviewedTurn>(`${gamePath(id)}/review/${turn}`, { move }, { patient: true }),
  analyse: (position: string, words?: string) =>
    request<CrosswordAnalysis>("/analysis/crossword", { position, words }, { patient: true }),
  importRecord: (record: Blob, words?: string) =>
    request<Game>(withQuery("/records/crossword", { words }), record),
  download: (id: string) => `${ROOT}${gamePath(id)}/record`,
};
