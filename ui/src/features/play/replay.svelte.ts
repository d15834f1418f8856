import { createQuery, type CreateQueryResult } from "@tanstack/svelte-query";
import { onDestroy } from "svelte";
import { cache } from "../../api/cache";
import { Refusal } from "../../api/client";
import type { Game } from "../../api/schema";
import { games } from "./api";

/** A stored game at any version. The server folds the log, so no secret is here to be found.
 * Make it in a component. */
export class Replay {
  playing = $state(false);
  /** How many times faster than it was played; 0 is a step a second. */
  speed = $state(1);

  #asked = $state(0);
  #game?: Game;
  #first: CreateQueryResult<Game>;
  #shown: CreateQueryResult<Game>;

  constructor(id: string, start: number) {
    this.#asked = start;
    // A version never changes, so each is kept until the page is left.
    const at = (version: number) => ({
      ...games.gameQuery(id, version),
      staleTime: Infinity,
      gcTime: Infinity,
    });
    onDestroy(() => cache.removeQueries({ queryKey: ["/games/{game_id}"] }));

    // It tells how many versions there are.
    this.#first = createQuery(() => at(0));
    this.#shown = createQuery(() => at(this.wanted));
    const next = createQuery(() => at(Math.min(this.last, this.wanted + 1)));

    $effect(() => {
      if (!this.playing) return;
      if (this.wanted === this.last || this.failure || next.error) return this.pause();
      if (!this.#shown.data || !next.data) return;
      const seconds = this.speed ? (next.data.at - this.#shown.data.at) / this.speed : 1;
      const stepping = setTimeout(() => (this.#asked = this.wanted + 1), 1000 * seconds);
      return () => clearTimeout(stepping);
    });
  }

  /** The version last loaded, which stays while the next is on its way. */
  get game(): Game | undefined {
    return (this.#game = this.#shown.data ?? this.#game);
  }

  get failure(): Refusal | null {
    return this.#shown.error;
  }

  get last(): number {
    return this.#first.data?.latest_version ?? 0;
  }

  get wanted(): number {
    return Math.max(0, Math.min(this.last, this.#asked));
  }

  seek(version: number): void {
    this.pause();
    this.#asked = version;
  }

  toggle(): void {
    if (!this.playing && this.wanted === this.last) this.#asked = 0;
    this.playing = !this.playing;
  }

  pause(): void {
    this.playing = false;
  }
}
