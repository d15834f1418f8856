import { beforeEach, expect, test } from "vitest";
import { session } from "../../src/api/session.svelte";
import { countUnsent, keepForLater, sendUnsent } from "../../src/features/study/offline/outbox";
import { noConnection, player, refusal, serve } from "../site";

const ROUTE = "POST /study/food/late";

async function sent(answer: object = {}) {
  const calls = serve({ [ROUTE]: answer });
  await sendUnsent();
  return calls.flatMap(({ body }) => body.actions.map(({ card }: { card: string }) => card));
}

const keep = (deck: string, card: string) =>
  keepForLater("ann", deck, { key: card, card, at: Date.now() / 1000 });

beforeEach(() => {
  session.player = player("Ann");
  for (const card of ["1", "2"]) keep("food", card);
});

test("answers outlast an outage, and are then sent in order and once", async () => {
  await expect(sent(noConnection)).rejects.toMatchObject({ isOutage: true });
  expect(await sent()).toEqual(["1", "2"]);
  expect(await sent()).toEqual([]);
});

test("they wait for their own player while another uses the device", async () => {
  session.player = player("Bo");
  expect(await sent()).toEqual([]);
  session.player = player("Ann");
  expect(await sent()).toEqual(["1", "2"]);
});

test("those that would never be taken are dropped", async () => {
  expect(await sent(refusal(422, "invalid_request"))).toEqual(["1", "2"]);
  expect(await sent()).toEqual([]);
});

test("those of a deck in the bin are kept, and hold up no others", async () => {
  keep("binned", "3");
  keep("food", "4");
  expect(await sent()).toEqual(["1", "2", "4", "3"]);
  expect([await sent(), countUnsent("ann", "binned")]).toEqual([[], 1]);
});

test("an answer that an earlier release left is sent", async () => {
  const answer = { card: "0", text: "rice", at: 1 };
  const left = [{ player: "ann", deck: "food", query: {}, answer }];
  localStorage.setItem("wordhall.unsent-answers", JSON.stringify(left));
  const calls = serve({ "POST /study/food/answers": {} });
  await sendUnsent();
  expect([calls.map(({ body }) => body), countUnsent("ann", "food")]).toEqual([[answer], 0]);
});
