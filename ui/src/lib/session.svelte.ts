import { api, Refusal } from "../api/client";
import type { NewGame, Player } from "../api/schema";
import { gameAddress, router } from "./router.svelte";

/** Who is playing. A visitor becomes a guest only when they first need to be one. */
class Session {
  player = $state<Player | null>(null);

  async load(): Promise<void> {
    this.player = (await api.me()).player;
  }

  async asPlayer<T>(action: () => Promise<T>): Promise<T> {
    // Another tab may have made a guest since this one loaded.
    if (!this.player) await this.load();
    this.player ??= (await api.addGuest()).player;
    try {
      return await action();
    } catch (error) {
      if (!(error instanceof Refusal && error.status === 401)) throw error;
      this.player = (await api.addGuest()).player;
      return action();
    }
  }
}

export const session = new Session();

export async function startGame(wanted: NewGame): Promise<void> {
  const game = await session.asPlayer(() => api.start(wanted));
  router.go(gameAddress(game.id));
}
