import { api, Refusal } from "../../api/client";
import type { Game } from "../../api/schema";

/** A stored game at any version. The server folds the log, so no secret is here to be found. */
export class Replay {
  game = $state.raw<Game | null>(null);
  failure = $state.raw<Refusal | null>(null);
  wanted = $state(0);
  last = $state(0);
  playing = $state(false);

  #speed = $state(1);
  #versions = new Map<number, Game>();
  #timer?: number;
  #turn = 0;

  constructor(
    readonly id: string,
    start: number,
  ) {
    void this.#load(0).then((first) => first && this.seek(start));
  }

  /** How many times faster than it was played; 0 is a step a second. */
  get speed(): number {
    return this.#speed;
  }

  set speed(speed: number) {
    this.#speed = speed;
    void this.#show(this.wanted);
  }

  seek(version: number): void {
    this.pause();
    void this.#show(Math.max(0, Math.min(this.last, version)));
  }

  toggle(): void {
    if (this.playing) return this.pause();
    this.playing = true;
    void this.#show(this.wanted < this.last ? this.wanted : 0);
  }

  pause(): void {
    this.playing = false;
    clearTimeout(this.#timer);
  }

  async #show(version: number): Promise<void> {
    const turn = ++this.#turn;
    clearTimeout(this.#timer);
    this.wanted = version;
    const game = await this.#load(version);
    if (turn !== this.#turn) return;
    this.game = game ?? this.game;
    const next = version < this.last && (await this.#load(version + 1));
    if (turn !== this.#turn) return;
    if (!game || !next || !this.playing) return this.pause();
    const seconds = this.speed ? (next.at - game.at) / this.speed : 1;
    this.#timer = setTimeout(() => this.#show(version + 1), 1000 * seconds);
  }

  async #load(version: number): Promise<Game | null> {
    try {
      const game = this.#versions.get(version) ?? (await api.game(this.id, version));
      this.#versions.set(version, game);
      [this.last, this.failure] = [Math.max(this.last, game.latest_version), null];
      return game;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.failure = error;
      return null;
    }
  }
}
