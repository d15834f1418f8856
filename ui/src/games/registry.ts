import type { Game } from "../api/schema";
import { connect } from "./connect";
import { crossword } from "./crossword";
import { draw } from "./draw";
import type { GameUi, Kind } from "./game-ui";
import { hand } from "./hand";
import { memory } from "./memory";
import { race } from "./race";
import { round } from "./round";

const GAMES: { [K in Kind]: GameUi<Extract<Game, { kind: K }>> } = {
  crossword,
  hand,
  draw,
  connect,
  memory,
  round,
  race,
};

export const KINDS = Object.keys(GAMES) as Kind[];

export const uiOf = (kind: string) => GAMES[kind as Kind] as GameUi<Game>;

export const KINDS_FOR_SEVERAL = KINDS.filter((kind) => uiOf(kind).bots);
