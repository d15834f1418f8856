import { screen, within } from "@testing-library/svelte";
import { expect, test } from "vitest";
import GameList from "../../src/features/history/GameList.svelte";
import Progress from "../../src/features/history/Progress.svelte";
import { choose, held, noConnection, press, serve, show, textOf } from "../site";

const summary = (id: string, kind = "hand") => ({ id, kind, created_at: 0, players: [], bots: [] });

test("progress shows each game against its goal, and the best words", async () => {
  const results = [
    ["hand", 30, 60],
    ["hand", 45, 60],
    ["memory", 22, 12.4],
    ["memory", 15, 12.4],
  ];
  serve({
    "GET /me/progress": {
      points: results.map(([kind, score, target], day) => ({
        kind,
        at: 86_400 * day,
        score,
        target,
      })),
      best_words: [{ game: "g", kind: "hand", word: "quartz", points: 144 }],
    },
    "GET /games": { games: [] },
  });
  show(Progress);
  const hand = await screen.findByRole("region", { name: "The hand game" });
  expect(textOf(hand)).toContain("75% last time, 62.5% on average");
  expect(textOf(screen.getByRole("region", { name: "Memory" }))).toContain("15 (par is 12.4)");
  expect(screen.getByRole("link", { name: /quartz/ }).getAttribute("href")).toBe("/play/g");
});

test("an answer that a later filter has overtaken is dropped", async () => {
  const early = held();
  serve({
    "GET /games": ({ query }) => (query.kind ? { games: [summary("2", "draw")] } : early.answer),
  });
  show(GameList);
  await choose("Game", "draw");
  const list = await screen.findByRole("list", { name: "Games" });
  early.release({ games: [summary("1")] });
  await new Promise((done) => setTimeout(done));
  expect(textOf(list)).toContain("The draw game");
  expect(textOf(list)).not.toContain("The hand game");
});

test("a page that failed is tried again, and those before it stay", async () => {
  serve({
    "GET /games": ({ query }) =>
      query.cursor ? noConnection() : { games: [summary("1")], next: "a" },
  });
  show(GameList);
  await press("Show more");
  await screen.findByText(/can't be reached/);
  const calls = serve({ "GET /games": { games: [summary("2", "draw")], next: null } });
  await press("Try again");
  const list = within(screen.getByRole("list", { name: "Games" }));
  await list.findByText("The draw game");
  expect(list.getAllByRole("listitem")).toHaveLength(2);
  expect(calls.map(({ query }) => query)).toEqual([{ cursor: "a" }]);
});
