import type { CrosswordGame } from "../../api/schema";
import { sharesDevice } from "../shared/seats";

/** Who may look at a shared device. The server shows it the rack of whichever seat is next. */
export class HandOver {
  #holder = $state<number | null>(null);
  #game: () => CrosswordGame;

  constructor(game: () => CrosswordGame) {
    this.#game = game;
    $effect(() => {
      // The turn may come straight back, as when the next player resigns.
      if (this.awaited !== null) this.#holder = null;
    });
  }

  get isCovered(): boolean {
    const game = this.#game();
    const { you, seats } = game.view;
    return sharesDevice(game) && you !== this.#holder && seats.some(({ rack }) => !rack);
  }

  /** The seat whose turn it is, until its player has the device. */
  get awaited(): number | null {
    const { you, to_move } = this.#game().view;
    return this.isCovered && you === to_move ? you : null;
  }

  /** The game, without the tiles that a covered seat has exchanged. */
  get shown(): CrosswordGame {
    const game = this.#game();
    if (!this.isCovered) return game;
    const sheet = game.view.sheet.map((line) => ({ ...line, exchanged: null }));
    return { ...game, view: { ...game.view, sheet } };
  }

  lift(): void {
    this.#holder = this.awaited;
  }
}
