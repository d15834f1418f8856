import { QueryObserver } from "@tanstack/svelte-query";
import { screen, waitFor } from "@testing-library/svelte";
import { expect, onTestFinished, test } from "vitest";
import { cache, polledEvery, queryOf, refreshing } from "../../src/api/cache";
import { api, Refusal, unreachable } from "../../src/api/client";
import { session } from "../../src/api/session.svelte";
import ClassesPage from "../../src/features/classes/ClassesPage.svelte";
import { held, me, player, refusal, serve, show } from "../site";

const titled = (title: string) => ({ classes: [{ id: title, title }] });

/** Keeps the classes on show, as a page does. */
function watchClasses() {
  const observer = new QueryObserver(cache, queryOf("/classes"));
  onTestFinished(observer.subscribe(() => {}));
  return () => observer.getCurrentResult();
}

test("a refusal is not asked for again", async () => {
  const calls = serve({ "GET /classes": refusal(403, "forbidden") });
  const result = watchClasses();
  await waitFor(() => expect(result().error?.status).toBe(403));
  expect(calls).toHaveLength(1);
});

test("polling outlasts an outage, but not a refusal", () => {
  const after = (error: Refusal) => polledEvery(5).refetchInterval({ state: { error } });
  expect([after(unreachable()), after(new Refusal(404, "not_found", ""))]).toEqual([5, false]);
});

test("a write ends once its effect shows, and an answer from before it is dropped", async () => {
  const early = held();
  const calls = serve({
    "GET /classes": () => (calls.length === 1 ? early.answer : titled("new")),
    "POST /classes": {},
  });
  const result = watchClasses();
  await waitFor(() => expect(calls).toHaveLength(1));
  await refreshing("/classes", api.post("/classes", { body: { title: "new" } }));
  expect(result().data).toEqual(titled("new"));
  early.release(titled("old"));
  await new Promise((done) => setTimeout(done));
  expect(result().data).toEqual(titled("new"));
});

test("a page that is opened again never shows what it had before", async () => {
  serve({ "GET /me": me(player("Ann")), "GET /classes": titled("7B") });
  await session.load();
  const page = show(ClassesPage);
  await screen.findByText("7B");
  page.unmount();
  await waitFor(() => expect(cache.getQueryCache().getAll()).toEqual([]));

  serve({ "GET /classes": titled("8C") });
  show(ClassesPage);
  expect(screen.queryByText("7B")).toBeNull();
  await screen.findByText("8C");
});

test.each([
  ["signs out", null],
  ["hands the device to another account", player("Bo")],
])("nothing of a player's stays on show when one %s", async (_, next) => {
  serve({ "GET /me": me(player("Ann")), "GET /classes": titled("Ann's class") });
  await session.load();
  show(ClassesPage);
  await screen.findByText("Ann's class");

  serve({ "GET /me": me(next), "GET /classes": () => held().answer });
  await session.check();
  await waitFor(() => expect(screen.queryByText("Ann's class")).toBeNull());
});
