import type { Game } from "../api/schema";
import { connect } from "./connect";
import { draw } from "./draw";
import { hand } from "./hand";
import { memory } from "./memory";
import NoScreen from "./NoScreen.svelte";
import type { GameUi, Kind } from "./screen";

const GAMES: { [K in Kind]?: GameUi<Extract<Game, { kind: K }>> } = { hand, draw, connect, memory };

export const KINDS = Object.keys(GAMES) as Kind[];

/** A game that the server hosts without a screen still turns up in histories and links. */
const unscreened = (kind: string): GameUi<Game> => ({
  title: kind.charAt(0).toUpperCase() + kind.slice(1),
  tagline: "",
  newLabel: "New game",
  againLabel: "Play this deal again",
  Picture: NoScreen,
  Help: NoScreen,
  Fields: NoScreen,
  readOptions: () => ({}),
  Screen: NoScreen as GameUi<Game>["Screen"],
});

export const uiOf = (kind: string) =>
  (GAMES[kind as Kind] as GameUi<Game> | undefined) ?? unscreened(kind);
