import { Refusal, request } from "../api/client";
import type { GameSummary, HistoryPage } from "../api/schema";

/** The games that wait for this player's move. */
class Turns {
  games = $state.raw<GameSummary[]>([]);

  #asked = 0;

  /** A failure keeps the last answer: nobody asked for this, so nobody needs the reason. */
  async refresh(): Promise<void> {
    const asked = ++this.#asked;
    try {
      const { games } = await request<HistoryPage>("/me/turns");
      if (asked === this.#asked) this.games = games;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }

  forget(): void {
    this.#asked++;
    this.games = [];
  }
}

export const turns = new Turns();
