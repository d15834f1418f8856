import { screen, waitFor } from "@testing-library/svelte";
import { expect, onTestFinished, test, vi } from "vitest";
import { cache } from "../../src/api/cache";
import { startGame } from "../../src/api/start-game";
import App from "../../src/App.svelte";
import { admin } from "../../src/features/admin/api";
import { LiveGame } from "../../src/features/play/live-game.svelte";
import { reviewQuery } from "../../src/games/shared/review";
import { router } from "../../src/lib/browser/router.svelte";
import { callsTo, me, noConnection, refusal, serve, show } from "../site";

const WORD = { type: "word", word: "tin" } as const;
const gameAt = (version: number) => ({ id: "g", version, at: Date.now() / 1000, seats: [] });

const withoutStreams = () =>
  vi.stubGlobal(
    "EventSource",
    class {
      close() {}
    },
  );

async function openGame() {
  withoutStreams();
  const live = new LiveGame("g");
  onTestFinished(() => live.close());
  await waitFor(() => expect(live.value).toBeDefined());
  return live;
}

test("a move whose answer is lost is sent again with the same key, so it counts once", async () => {
  const moves = () => callsTo(calls, "POST /games/g/moves");
  const calls = serve({
    "GET /games/g": gameAt(0),
    "POST /games/g/moves": () => (moves().length === 1 ? noConnection() : gameAt(1)),
  });
  const live = await openGame();
  await live.play(WORD);
  expect(live.value?.version).toBe(1);
  await live.play(WORD);
  const [lost, again, next] = moves().map(({ headers }) => headers.get("Idempotency-Key"));
  expect(again).toBe(lost);
  expect(next).not.toBe(lost);
});

test("a move on an old version shows the game as it is now", async () => {
  serve({ "GET /games/g": gameAt(0) });
  const live = await openGame();
  serve({ "GET /games/g": gameAt(3), "POST /games/g/moves": refusal(409, "stale_version") });
  await expect(live.play(WORD)).rejects.toThrow("Look again");
  expect(live.value?.version).toBe(3);
});

test.each([
  ["a review", () => cache.fetchQuery(reviewQuery("g"))],
  ["an edit of the site's words", () => admin.editWords(1, { add: "quix" })],
])("%s is waited for, however busy the site is", async (_, ask) => {
  const limit = vi.spyOn(AbortSignal, "timeout");
  serve({ "GET /games/g/review": {}, "POST /admin/words/edits": {} });
  await ask();
  expect(limit).not.toHaveBeenCalled();
});

test("play leads to signing in where guest play is closed", async () => {
  serve({ "GET /me": me(null), "POST /guests": refusal(403, "guests_closed") });
  router.go("/judge");
  show(App);
  await screen.findByText("Sign in");
  await expect(startGame({ kind: "hand" })).rejects.toMatchObject({ code: "guests_closed" });
  await screen.findByText(/you need an account to play/);
  expect(router.address).toBe("/account?next=%2Fjudge");
});

test("a screen that throws is reported, and shows a way out", async () => {
  const report = vi.fn();
  vi.stubGlobal("reportError", report);
  withoutStreams();
  serve({ "GET /me": me(null), "GET /games/odd": { kind: "hand" } });
  router.go("/play/odd");
  show(App);
  await screen.findByRole("button", { name: "Load it again" });
  expect(report).toHaveBeenCalled();
});
