import { screen, waitFor } from "@testing-library/svelte";
import { expect, test } from "vitest";
import App from "../../src/App.svelte";
import { callsTo, me, player, serve, show } from "../site";

test("home asks for each thing once", async () => {
  const calls = serve({
    "GET /me": me(player("Ann")),
    "GET /me/home": {
      games: [],
      challenges: [],
      study: [],
      homework: [],
      classes: [],
      invitations: [],
      pupil_of: [],
      streak: 0,
    },
    "GET /games": { games: [] },
    "GET /decks": { decks: [{ name: "animals", title: "Animals", size: 9 }] },
    "GET /decks/animals": { cue_language: "ja", response_language: "en" },
    "GET /lists": { lists: [] },
  });
  show(App);
  await screen.findByText("Today's puzzle");
  await screen.findByLabelText("Write Japanese in");
  await waitFor(() => expect(screen.getAllByText("Animals (9)")).toHaveLength(5));
  expect(callsTo(calls, "GET /decks")).toHaveLength(1);
  const routes = calls.map(({ route }) => route);
  expect(routes).toEqual([...new Set(routes)]);
});
