import { Refusal, request } from "../../api/client";
import type { Home } from "../../api/schema";

/** What waits for this player. */
class Turns {
  home = $state.raw<Home>();
  /** The games in which someone else waits for them: for a move, or for a challenge's answer. */
  games = $derived([
    ...(this.home?.games.filter((game) => game.your_turn && game.others.length) ?? []),
    ...(this.home?.challenges ?? []),
  ]);

  #asked = 0;

  /** A failure keeps the last answer: nobody asked for this, so nobody needs the reason. */
  async refresh(): Promise<void> {
    const asked = ++this.#asked;
    try {
      const home = await request<Home>("/me/home");
      if (asked === this.#asked) this.home = home;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }

  forget(): void {
    this.#asked++;
    this.home = undefined;
  }
}

export const turns = new Turns();
