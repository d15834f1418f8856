import type { ReviewedTurn } from "../api";
import type { Candidate, CrosswordView } from "../../../api/schema";
import { plain } from "../tiles";
import type { Group } from "./Choices.svelte";

export const boardBefore = ({ sheet }: CrosswordView, { line }: ReviewedTurn) =>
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
