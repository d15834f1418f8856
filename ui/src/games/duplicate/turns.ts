import type {
  BoardTile,
  DuplicateGame,
  DuplicatePlay,
  DuplicateView,
  PlayedTurn,
} from "../../api/schema";
import { at } from "../crossword/squares";
import { plain } from "../crossword/tiles";

export const wordOf = ({ word }: { word: string }) => plain(word).toUpperCase();

export const earnedIn = (turn: PlayedTurn) => turn.yours?.earned ?? 0;

export const isBest = (turn: PlayedTurn) => earnedIn(turn) === turn.best.points;

/** A game for one also shows its plays to a teacher, or to someone who watches. */
export const isOwn = ({ seats }: DuplicateGame) => seats.some((seat) => seat.yours);

export const ownHeading = (game: DuplicateGame) =>
  isOwn(game) ? "Your play" : game.seats[0].name!;

export function turnName({ turns }: DuplicateView, number: number): string {
  return turns ? `Turn ${number} of ${turns}` : `Turn ${number}`;
}

/** The board as it was when a turn was played. */
export function boardBefore(view: DuplicateView, turn: PlayedTurn): BoardTile[] {
  const later = view.played.filter(({ number }) => number >= turn.number);
  const laid = later.flatMap(({ best }) => best.squares);
  return view.board.filter((tile) => !at(laid, tile));
}

export function verdictOn(turn: PlayedTurn): string {
  const play = turn.yours?.play;
  if (turn.absent) return "This was before you came.";
  if (!play) return turn.yours ? "You passed." : "You made no play in time.";
  if (play.points > turn.best.points) return "A rarer word beat the best: full marks!";
  if (isBest(turn)) return "You found the best!";
  if (wordOf(play) === wordOf(turn.best)) return "The right word! It scores more elsewhere.";
  return `${turn.best.points - play.points} short of the best.`;
}

/** Where a play's points come from. */
export function lessonsOf(play: DuplicatePlay, premiums: string[]): string[] {
  const covered = play.squares.map(({ row, column }) => premiums[row][column]);
  const multiplied = play.squares.filter(
    ({ value }, place) => value >= 4 && covered[place].toUpperCase() === "L",
  );
  const crossing = play.words.slice(1).map(wordOf).join(", ");
  const letters = multiplied.map(({ letter }) => letter.toUpperCase()).join(", ");
  const bonus = play.words.reduce((rest, each) => rest - each.points, play.points);
  return [
    bonus > 0 && `All seven tiles earn ${bonus} more.`,
    covered.includes("W") && "It reaches a triple word square.",
    covered.includes("w") && "It covers a double word square.",
    letters && `It puts ${letters} on a letter bonus.`,
    crossing && `It also makes ${crossing}.`,
  ].filter((each) => typeof each === "string" && each) as string[];
}
