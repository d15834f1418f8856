import { Refusal } from "../../../api/client";
import type { LateAction, StudyAnswer } from "../../../api/schema";
import { session } from "../../../api/session.svelte";
import { Remembered } from "../../../lib/browser/remembered.svelte";
import { study } from "../api";

const AT_ONCE = 20;
/** As long as the bin keeps a deck. */
const KEPT_SECONDS = 30 * 24 * 3600;

/** An earlier release left an `answer` in place of an `action`. */
type Unsent = { player: string; deck: string; action?: LateAction; answer?: StudyAnswer };

/** What was done with no connection. Sending it twice does no harm. */
const unsent = () => new Remembered<Unsent[]>("unsent-answers", []);
const missingDecks = new Set<string>();
let sending: Promise<void> | undefined;

export function keepForLater(player: string, deck: string, action: LateAction): void {
  unsent().value = [...unsent().value, { player, deck, action }];
}

export const countUnsent = (player: string) =>
  unsent().value.filter((it) => it.player === player).length;

export function dropUnsent(player: string): void {
  unsent().value = unsent().value.filter((it) => it.player !== player);
}

/** Rejects while there is still no connection. */
export const sendUnsent = () => (sending ??= send().finally(() => (sending = undefined)));

async function send(): Promise<void> {
  for (;;) {
    const own = unsent().value.filter((it) => it.player === session.player?.id);
    const first = own.find(({ deck }) => !missingDecks.has(deck));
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
      if (!(error instanceof Refusal) || error.isOutage || [401, 403, 429].includes(error.status)) {
        throw error;
      }
      // Its deck may come back from the bin. Any other refusal would never pass.
      if (
        error.status === 404 &&
        first.action &&
        first.action.at > Date.now() / 1000 - KEPT_SECONDS
      ) {
        missingDecks.add(deck);
        continue;
      }
    }
    const sent = new Set(batch.map((it) => JSON.stringify(it)));
    unsent().value = unsent().value.filter((it) => !sent.has(JSON.stringify(it)));
  }
}
