import { newKey, Refusal, withRetries } from "../../api/client";
import { Live } from "../../api/live.svelte";
import type { Game, NewMove } from "../../api/schema";
import { session } from "../../api/session.svelte";
import { setServerTime } from "../../lib/clock.svelte";
import { games } from "./api";

const changed = (code: string) =>
  new Refusal(409, code, "The game has just changed. Look again, then play.");

const isSeated = (game: Game) => game.seats.some((seat) => seat.yours);

/** A game kept current, and the way to move in it. */
export class LiveGame extends Live<Game> {
  #keyPrefix = newKey();

  constructor(readonly id: string) {
    super(() => games.read(id), games.streamUrl(id));
  }

  /** Rejects with a `Refusal`. Each version has one key, so a move sent twice counts once. */
  play = async (move: NewMove["move"]): Promise<void> => {
    const version = this.value!.version;
    const send = () => games.move(this.id, { version, move }, `${this.#keyPrefix}-${version}`);
    try {
      const game = await withRetries(send);
      setServerTime(game.at, 0.3);
      this.show(game);
    } catch (error) {
      if (!(error instanceof Refusal && ["stale_version", "key_reused"].includes(error.code))) {
        throw error;
      }
      this.show(await games.read(this.id));
      throw changed(error.code);
    }
  };

  /** Take an empty seat, or one that is kept. The stream is reopened, as it shows the game as its opener sees it. */
  async accept(invitation?: string): Promise<void> {
    await games.accept(this.id, invitation);
    await this.connect();
  }

  protected show(game: Game): void {
    if (this.value && game.version < this.value.version) return;
    if (this.value && isSeated(this.value) && !isSeated(game)) void session.check();
    this.value = game;
  }
}
