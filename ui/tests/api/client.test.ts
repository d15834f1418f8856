import { expect, test, vi } from "vitest";
import { api, fileBody, urlOf, withRetries } from "../../src/api/client";
import { serverNow, setServerTime } from "../../src/lib/clock.svelte";
import { noConnection, refusal, serve } from "../site";

test("a path's parts are escaped, and empty values stay out of the query", () => {
  const params = { path: { name: "a/b ñ" }, query: { search: "", start: 0 } };
  expect(urlOf("/decks/{name}", params)).toBe("/api/v1/decks/a%2Fb%20%C3%B1?start=0");
});

test("a file is sent as it is", async () => {
  const calls = serve({ "POST /decks/preview": {} });
  await api.post("/decks/preview", fileBody(new Blob(["sol,sun"])));
  expect(calls[0].body).toBe("sol,sun");
  expect(calls[0].headers.get("Content-Type")).toBe("application/octet-stream");
});

test("a refusal rejects with its code and field, and is not sent again", async () => {
  const calls = serve({ "PATCH /me": refusal(409, "name_taken", { field: "name" }) });
  const renaming = withRetries(() => api.patch("/me", { body: { name: "Ann" } }));
  await expect(renaming).rejects.toMatchObject({ status: 409, code: "name_taken", field: "name" });
  expect(calls).toHaveLength(1);
});

test.each([
  ["no connection", noConnection],
  ["a proxy's error page", () => new Response("<h1>Bad gateway</h1>", { status: 502 })],
  ["a network's sign-in page", () => new Response("<h1>Welcome</h1>")],
])("%s is an outage", async (_, answer) => {
  serve({ "GET /decks": answer });
  await expect(api.get("/decks")).rejects.toMatchObject({ code: "offline", isOutage: true });
});

test("a busy site is asked again", async () => {
  const busy = refusal(429, "busy", {}, { "Retry-After": "0" });
  const calls = serve({ "POST /guests": () => (calls.length <= 3 ? busy : { token: "t" }) });
  expect(await api.post("/guests")).toEqual({ token: "t" });
  expect(calls).toHaveLength(4);
});

test("the clock is the server's, whatever this device's says", async () => {
  const date = new Date(Date.now() + 65_000).toUTCString();
  serve({ "GET /decks": () => Response.json({}, { headers: { date } }) });
  await api.get("/decks");
  expect(serverNow() - Date.now() / 1000).toBeGreaterThan(60);
  setServerTime(Date.now() / 1000);
});

test("a request has a time limit, unless it is untimed", async () => {
  const limit = vi.spyOn(AbortSignal, "timeout");
  serve({ "GET /decks": {} });
  await api.get("/decks", { untimed: true });
  expect(limit).not.toHaveBeenCalled();
  await api.get("/decks");
  expect(limit).toHaveBeenCalledOnce();
});
