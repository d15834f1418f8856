import { Refusal } from "../../api/client";
import type { StudyAnswer } from "../../api/schema";
import { session } from "../../api/session.svelte";
import { Remembered } from "../../lib/browser/remembered.svelte";
import { type Scope, study } from "./api";

type Unsent = { player: string; deck: string; query: Scope; answer: StudyAnswer };

/** Answers that were given with no connection. Sending one twice does no harm. */
const unsent = () => new Remembered<Unsent[]>("unsent-answers", []);
let sending: Promise<void> | undefined;

export function keepForLater(deck: string, query: Scope, answer: StudyAnswer): void {
  const late = { ...answer, at: Date.now() / 1000 };
  unsent().value = [...unsent().value, { player: session.player!.id, deck, query, answer: late }];
}

/** Rejects while there is still no connection. */
export const sendUnsent = () => (sending ??= send().finally(() => (sending = undefined)));

async function send(): Promise<void> {
  for (;;) {
    const first = unsent().value.find(({ player }) => player === session.player?.id);
    if (!first) return;
    await study.answer(first.deck, first.query, first.answer).catch((error) => {
      // Any other refusal, as of a word that has been deleted, would never pass.
      if (!(error instanceof Refusal) || error.isOutage || [401, 429].includes(error.status)) {
        throw error;
      }
    });
    unsent().value = unsent().value.filter((it) => JSON.stringify(it) !== JSON.stringify(first));
  }
}
