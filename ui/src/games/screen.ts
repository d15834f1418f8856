import type { Component } from "svelte";
import type { Game, NewGame, NewMove } from "../api/schema";

export type Kind = Game["kind"];
export type Options = NonNullable<NewGame["options"]>;

/** Sends a move, and rejects with a `Refusal` if it is turned down. */
export type Play = (move: NewMove["move"]) => Promise<void>;

/** A screen is given data and judges nothing. Without `play` it only shows; when `frozen`, as in a
 * replay, its clocks stand at the game's `at`. */
export type ScreenProps<G extends Game> = { game: G; play?: Play; frozen?: boolean };

/** `most` seats are two unless given. `hints` may be offered where all the other seats are bots. */
export type Seating = { usualBot?: string; most?: number; hints?: boolean };

/** All that the site needs to offer a game. */
export interface GameUi<G extends Game> {
  title: string;
  tagline: string;
  /** A game for several lists its bots, and gets seats, invitations, resigning and rematches. */
  bots?: string[];
  seating?: Seating;
  /** Its screen names the players itself, as with their scores. */
  showsSeats?: boolean;
  newLabel: string;
  againLabel: string;
  Picture: Component;
  Help: Component;
  /** Named form fields, which `readOptions` turns into the API's options. */
  Fields: Component;
  readOptions(form: FormData): Options;
  /** Options for another game like this one. A game for several has its rematch instead. */
  optionsLike?(game: G): Options;
  Screen: Component<ScreenProps<G>>;
  /** Goes under a finished game, where the screen has no review of its own. */
  Review?: Component<{ game: G }>;
}
