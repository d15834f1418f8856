import { gameAddress, router } from "../lib/browser/router.svelte";
import { api } from "./client";
import type { NewGame } from "./schema";
import { session } from "./session.svelte";

export async function startGame(body: NewGame): Promise<void> {
  const game = await session.asPlayer(() => api.post("/games", { body }));
  router.go(gameAddress(game.id));
}
