import { api, gamePath, insisting, Refusal } from "../../api/client";
import type { Game, NewMove } from "../../api/schema";
import { setServerTime } from "../../lib/clock.svelte";
import { Live } from "../../api/live.svelte";
import { session } from "../../api/session.svelte";

const isSeated = (game: Game) => game.seats.some((seat) => seat.yours);

/** A game kept current, and the way to move in it. */
export class LiveGame extends Live<Game> {
  game = $state.raw<Game | null>(null);

  // crypto.randomUUID is missing on a home network's plain HTTP.
  #keyPrefix = crypto.getRandomValues(new Uint32Array(3)).join("-");

  constructor(readonly id: string) {
    super(gamePath(id));
  }

  /** Rejects with a `Refusal`. Each version has one key, so a move sent twice counts once. */
  play = async (move: NewMove["move"]): Promise<void> => {
    const version = this.game!.version;
    const send = () => api.move(this.id, { version, move }, `${this.#keyPrefix}-${version}`);
    try {
      const game = await insisting(send);
      setServerTime(game.at, 0.3);
      this.show(game);
    } catch (error) {
      if (!(error instanceof Refusal && ["stale_version", "key_reused"].includes(error.code))) {
        throw error;
      }
      this.show(await api.game(this.id));
      throw new Refusal(409, error.code, "The game has just changed. Look again, then play.");
    }
  };

  /** Take an empty seat, or one that is kept. The stream is reopened, as it shows the game as its opener sees it. */
  async accept(invitation?: string): Promise<void> {
    await api.accept(this.id, invitation);
    await this.connect();
  }

  protected show(game: Game): void {
    if (this.game && game.version < this.game.version) return;
    if (this.game && isSeated(this.game) && !isSeated(game)) void session.check();
    this.game = game;
  }
}
