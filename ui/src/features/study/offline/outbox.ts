import { refresh } from "../../../api/cache";
import { Refusal } from "../../../api/client";
import type { LateAction, StudyAnswer } from "../../../api/schema";
import { session } from "../../../api/session.svelte";
import { Remembered } from "../../../lib/browser/remembered.svelte";
import { study } from "../api";

const AT_ONCE = 20;
const REST_MS = 60_000;
/** As long as the bin keeps a deck. */
const KEPT_SECONDS = 30 * 24 * 3600;

/** An earlier release left an `answer` in place of an `action`. */
type Unsent = { player: string; deck: string; action?: LateAction; answer?: StudyAnswer };

/** What was done with no connection. Sending it twice does no harm. */
const unsent = () => new Remembered<Unsent[]>("unsent-answers", []);
/** Until when each deck is left alone whose actions the site could not take. */
const resting = new Map<string, number>();
let sending: Promise<void> | undefined;

export function keepForLater(player: string, deck: string, action: LateAction): void {
  const all = (unsent().value = [...unsent().value, { player, deck, action }]);
  const reason = "This browser has no room to keep your answer.";
  if (unsent().value.length < all.length) throw new Refusal(400, "no_room", reason);
}

export const countUnsent = (player: string, deck: string) =>
  unsent().value.filter((it) => it.player === player && it.deck === deck).length;

export function dropUnsent(player: string): void {
  unsent().value = unsent().value.filter((it) => it.player !== player);
}

/** Rejects while there is still no connection. */
export const sendUnsent = () => (sending ??= send().finally(() => (sending = undefined)));

/** Also what was put off, for the last time before it is dropped. */
export function sendAll(): Promise<void> {
  resting.clear();
  return sendUnsent();
}

async function send(): Promise<void> {
  for (;;) {
    const own = unsent().value.filter((it) => it.player === session.player?.id);
    const first = own.find(({ deck }) => (resting.get(deck) ?? 0) < Date.now());
    if (!first) return;
    const { deck, answer } = first;
    const batch = answer ? [first] : own.filter((it) => it.deck === deck).slice(0, AT_ONCE);
    try {
      if (answer) await study.answer(deck, {}, answer);
      else
        await study.sendLate(
          deck,
          batch.map(({ action }) => action!),
        );
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // Its deck may come back from the bin, and a fault of the site's may be mended.
      if ([404, 500].includes(error.status)) {
        resting.set(deck, Date.now() + REST_MS);
        if ((first.action?.at ?? 0) > Date.now() / 1000 - KEPT_SECONDS) continue;
      } else if (error.isOutage || [401, 403, 429].includes(error.status)) throw error;
    }
    const sent = new Set(batch.map((it) => JSON.stringify(it)));
    unsent().value = unsent().value.filter((it) => !sent.has(JSON.stringify(it)));
    void refresh("/me/home", "/me/study", "/study/{deck}");
  }
}
