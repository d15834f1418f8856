import type { Question, Reserved, StudyAnswer, StudyVerdict } from "../../api/schema";

const CARDS_BETWEEN = 3;

/** Where it fills several gaps, every word counts. */
const plain = (text: string, fillsGaps: boolean) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/^(to|an?|the) /, fillsGaps ? "$&" : "")
    .replace(/[\s\p{P}]/gu, "");

/** The cards with which a sitting goes on while it has no connection. */
export class Reserve {
  cards: Reserved[] = [];

  /** The answer as it will be sent, and its verdict. With none, the learner has to judge it. */
  judge(card: Question, given: StudyAnswer): [StudyAnswer | null, StudyVerdict] | undefined {
    const held = this.cards.find((each) => each.card.id === card.id);
    if (!held) return;
    const { item, expected, forms } = held;
    const fillsGaps = (card.gaps ?? 0) > 1;
    const typed = plain(given.text ?? "", fillsGaps);
    const isMatch = [expected, ...forms].some((form) => plain(form, fillsGaps) === typed);
    const right = card.step === "teach" || (given.knew ?? isMatch);
    const verdict = { right, almost: false, fits_another: false, expected, item, due: "" };
    const isInDoubt = card.step === "type" && !right && given.knew === undefined;
    if (isInDoubt) return [null, { ...verdict, next: card }];
    this.cards = this.cards.filter((each) => each !== held);
    if (card.step !== "type" || !right) this.#askAgain(held, right);
    // A new word goes straight to being typed, since only the server makes choices.
    const sent = card.step === "teach" ? { ...given, knew: true } : given;
    return [sent, { ...verdict, next: this.cards[0]?.card ?? null }];
  }

  #askAgain(held: Reserved, wasRight: boolean): void {
    const id = held.card.id.replace(/^\d+/, (turn) => String(Number(turn) + 1));
    const typed = { step: "type" as const, choices: [], options: [], item: null };
    const card = { ...held.card, id, ...(wasRight && typed) };
    this.cards.splice(CARDS_BETWEEN, 0, { ...held, card });
  }
}
