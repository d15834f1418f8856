import type { ReviewedTurn } from "../api";
import type { Candidate, CrosswordView, SheetLine } from "../../../api/schema";
import { upTo } from "../../../lib/numbers";
import { plain } from "../tiles";
import type { Group } from "./Choices.svelte";

export const isTurn = ({ kind }: SheetLine) =>
  ["play", "exchange", "pass", "lost_turn"].includes(kind);

/** A turn's line of the sheet and those up to the next turn's. The first has any before it too. */
export function linesOf({ sheet }: CrosswordView, turns: ReviewedTurn[], turn: ReviewedTurn) {
  const next = turns[turn.number]?.line ?? sheet.length;
  return upTo(turn.number === 1 ? 0 : turn.line, next - 1);
}

export const boardBefore = (view: CrosswordView, { line }: ReviewedTurn) => tilesBefore(view, line);

/** The tiles on the board before a line of the sheet or, with none, after them all. */
export const tilesBefore = ({ sheet }: CrosswordView, line?: number) =>
  sheet
    .slice(0, line)
    .flatMap(({ kind, withdrawn, squares }) =>
      kind === "play" && !withdrawn ? (squares ?? []) : [],
    );

/** What else could have been played. */
export const alternatives = (turn: ReviewedTurn): Group[] => [
  { title: "Best moves", moves: turn.best },
  { title: "Best with common words", moves: [turn.best_common] },
  { title: "Missed seven-tile play", moves: [turn.missed_bingo] },
];

export function moveName({ kind, at, word, tiles }: Candidate): string {
  if (kind === "play") return `${at} ${plain(word ?? "")}`;
  return kind === "pass" ? "Pass" : `Exchange ${plain(tiles)}`.trim();
}
