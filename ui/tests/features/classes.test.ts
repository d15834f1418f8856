import { screen, waitFor } from "@testing-library/svelte";
import { expect, test } from "vitest";
import ClassPage from "../../src/features/classes/ClassPage.svelte";
import { router } from "../../src/lib/browser/router.svelte";
import { callsTo, press, serve, show } from "../site";

const ANN = { id: "ann", name: "Ann", role: "pupil", has_card: true };
const LOSSES = { notes: [], messages: [{ template: "{n} words go.", values: { n: 41 } }] };
const page = (members: object[]) => ({
  id: "c",
  title: "7B",
  role: "teacher",
  code: "ABC",
  is_owner: true,
  members,
  left: [],
  assignments: [],
  homework: [],
});

test("a class is deleted only once that is confirmed", async () => {
  const calls = serve({
    "GET /classes/c": page([]),
    "GET /classes/c/deletion": LOSSES,
    "DELETE /classes/c": null,
  });
  show(ClassPage, { id: "c" });
  await press("Delete…");
  await screen.findByText("41 words go.");
  await press("Close");
  await waitFor(() => expect(screen.queryByRole("dialog")).toBeNull());
  expect(callsTo(calls, "DELETE /classes/c")).toEqual([]);

  await press("Delete…");
  await press("Yes, delete");
  await waitFor(() => expect(router.path).toBe("/classes"));
  expect(callsTo(calls, "DELETE /classes/c")).toHaveLength(1);
});

test("going back while it asks counts as no", async () => {
  const calls = serve({ "GET /classes/c": page([]), "GET /classes/c/deletion": LOSSES });
  show(ClassPage, { id: "c" });
  await press("Delete…");
  await screen.findByRole("dialog");
  dispatchEvent(new PopStateEvent("popstate"));
  await waitFor(() => expect(screen.queryByRole("dialog")).toBeNull());
  expect(callsTo(calls, "DELETE /classes/c")).toEqual([]);
});

test("a pupil who is removed leaves the list at once", async () => {
  let members = [ANN];
  const calls = serve({
    "GET /classes/c": () => page(members),
    "GET /classes/c/pupils/ann/deletion": LOSSES,
    "DELETE /classes/c/pupils/ann": () => ((members = []), null),
  });
  show(ClassPage, { id: "c" });
  await press("Edit Ann");
  await press("Remove…");
  await press("Yes, remove");
  await waitFor(() => expect(screen.queryByText("A pupil")).toBeNull());
  expect(screen.getByRole("heading", { name: "Pupils (0)" })).toBeDefined();
  expect(callsTo(calls, "GET /classes/c").length).toBeGreaterThan(1);
});
