import type { Game } from "../api/schema";

/** Whether the game was played elsewhere, and came here as a record. */
export const isImported = ({ view }: Game) => "imported" in view && view.imported;

/** Whether several people play at this device. */
export const sharesDevice = ({ seats }: Game) => seats.filter((seat) => seat.yours).length > 1;

/** What to call a seat's player. Several people at one device, or nobody at all, go by number, and
 * seats that would share a name get their number too. */
export function seatName(game: Game, place: number): string {
  const names = game.seats.map((_, each) => plainName(game, each));
  const isShared = names.filter((name) => name === names[place]).length > 1;
  return isShared ? `${names[place]} ${place + 1}` : names[place];
}

/** "Your" or "Ann’s". */
export function seatsOwn(game: Game, place: number): string {
  const name = seatName(game, place);
  return name === "You" ? "Your" : `${name}’s`;
}

function plainName(game: Game, place: number): string {
  const { seats, view } = game;
  const { name, yours } = seats[place];
  const byNumber = `Player ${place + 1}`;
  if ("imported" in view && view.imported) return view.seats[place].name ?? byNumber;
  if (yours) return sharesDevice(game) ? byNumber : "You";
  return name ?? (seats.some((seat) => seat.name) ? "A friend" : byNumber);
}

export const isYourTurn = (game: Game) => game.seats.some((seat) => seat.yours && seat.to_act);
