import { api, Refusal } from "../api/client";
import type { Game, NewMove } from "../api/schema";
import { setServerTime } from "./clock.svelte";

const RETRY_MS = 1500;

/** A game kept current by the server's stream, which it reopens after any break. */
export class LiveGame {
  game = $state.raw<Game | null>(null);
  failure = $state.raw<Refusal | null>(null);
  reconnecting = $state(false);

  #stream?: EventSource;
  #retry?: number;
  #open = new AbortController();
  // crypto.randomUUID is missing on a home network's plain HTTP.
  #keyPrefix = crypto.getRandomValues(new Uint32Array(3)).join("-");

  constructor(readonly id: string) {
    const { signal } = this.#open;
    addEventListener("offline", () => this.#reconnectSoon(), { signal });
    // Browsers allow a site six connections, so hidden tabs give theirs up.
    document.addEventListener(
      "visibilitychange",
      () => (document.hidden ? this.#hangUp() : this.#connect()),
      { signal },
    );
    void this.#connect();
  }

  close(): void {
    this.#open.abort();
    this.#hangUp();
  }

  /** Rejects with a `Refusal`. Each version has one key, so a move sent twice counts once. */
  play = async (move: NewMove["move"]): Promise<void> => {
    const version = this.game!.version;
    const send = () => api.move(this.id, { version, move }, `${this.#keyPrefix}-${version}`);
    try {
      const game = await send();
      setServerTime(game.at, 0.3);
      this.#show(game);
    } catch (error) {
      if (!(error instanceof Refusal && ["stale_version", "key_reused"].includes(error.code))) {
        throw error;
      }
      this.#show(await api.game(this.id));
      throw new Refusal(409, error.code, "The game has just changed. Look again, then play.");
    }
  };

  /** Take an empty seat. The stream is reopened, as it shows the game as its opener sees it. */
  async accept(invitation: string): Promise<void> {
    await api.accept(this.id, invitation);
    await this.#connect();
  }

  #show(game: Game): void {
    if (!this.game || game.version >= this.game.version) this.game = game;
  }

  async #connect(): Promise<void> {
    try {
      this.#show(await api.game(this.id));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.failure = error;
      if (error.isOutage) this.#reconnectSoon();
      return;
    }
    this.failure = null;
    this.reconnecting = false;
    this.#hangUp();
    if (this.#open.signal.aborted || document.hidden) return;
    this.#stream = api.live(this.id);
    this.#stream.onmessage = (event) => this.#show(JSON.parse(event.data));
    this.#stream.onerror = () => this.#reconnectSoon();
  }

  #reconnectSoon(): void {
    this.#hangUp();
    this.reconnecting = true;
    if (!this.#open.signal.aborted) this.#retry = setTimeout(() => this.#connect(), RETRY_MS);
  }

  #hangUp(): void {
    clearTimeout(this.#retry);
    this.#stream?.close();
  }
}
