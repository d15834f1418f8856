import type { Candidate, CrosswordGame } from "../../../api/schema";
import { seatName } from "../../../lib/seats";
import { plain } from "../tiles";

export const nameOf = (game: CrosswordGame, seat: number) =>
  game.view.seats[seat].name ?? seatName(game, seat);

export function moveName({ kind, at, word, tiles }: Candidate): string {
  if (kind === "play") return `${at} ${plain(word ?? "")}`;
  return kind === "pass" ? "Pass" : `Exchange ${plain(tiles)}`.trim();
}
