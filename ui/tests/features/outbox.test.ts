import { beforeEach, expect, test } from "vitest";
import { session } from "../../src/api/session.svelte";
import { keepForLater, sendUnsent } from "../../src/features/study/outbox";
import { noConnection, player, refusal, serve } from "../site";

const ROUTE = "POST /study/food/answers";

async function sent(answer: object = {}) {
  const calls = serve({ [ROUTE]: answer });
  await sendUnsent();
  return calls.map(({ body }) => body.card);
}

beforeEach(() => {
  session.player = player("Ann");
  for (const card of ["1", "2"]) keepForLater("food", {}, { card });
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

test("one that would never be taken is dropped", async () => {
  expect(await sent(refusal(404, "not_found"))).toEqual(["1", "2"]);
  expect(await sent()).toEqual([]);
});
