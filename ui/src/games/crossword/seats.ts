import type { CrosswordGame } from "../../api/schema";
import { seatName as nameSeat, YOU } from "../shared/seats";

export const namesInRecord = ({ view }: CrosswordGame) =>
  view.imported ? view.seats.map(({ name }) => name) : undefined;

export const seatName = (game: CrosswordGame, place: number) =>
  nameSeat(game, place, namesInRecord(game));

export function rackOf(game: CrosswordGame, place: number): string {
  const name = seatName(game, place);
  return name === YOU ? "Your rack" : /* @wc-include */ `${name}’s rack`;
}
