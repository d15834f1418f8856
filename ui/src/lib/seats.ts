import type { Game } from "../api/schema";

/** What to call a seat's player. Two people at one device, or nobody at all, go by number. */
export function seatName({ seats }: Game, place: number): string {
  const { name, yours } = seats[place];
  const byNumber = seats.every((seat) => seat.yours) || seats.every((seat) => !seat.name);
  if (byNumber) return `Player ${place + 1}`;
  return yours ? "You" : (name ?? "A friend");
}

export const isYourTurn = (game: Game) => game.seats.some((seat) => seat.yours && seat.to_act);
