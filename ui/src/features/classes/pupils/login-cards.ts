import type { LoginCard } from "../../../api/schema";
import { session } from "../../../api/session.svelte";
import { Remembered } from "../../../lib/browser/remembered.svelte";
import { classAddress, router } from "../../../lib/browser/router.svelte";

// The server shows a code only once, so this tab keeps them until its teacher signs out.
const kept = new Remembered<{ teacher?: string; sheets: Record<string, LoginCard[]> }>(
  "cards",
  { sheets: {} },
  "sessionStorage",
);
const ownSheets = () => (kept.value.teacher === session.player?.id ? kept.value.sheets : {});

export const cardsAddress = (id: string) => `${classAddress(id)}/cards`;
export const cardsOf = (id: string) => ownSheets()[id] ?? [];

/** The new ones come first, and take the place of any older ones of those pupils. */
export function showCards(id: string, made: LoginCard[]): void {
  const older = cardsOf(id).filter((old) => !made.some((it) => it.id === old.id));
  const sheets = { ...ownSheets(), [id]: [...made, ...older] };
  kept.value = { teacher: session.player!.id, sheets };
  router.go(cardsAddress(id));
}
