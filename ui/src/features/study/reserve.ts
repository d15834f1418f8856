import type { Question, Reserved, StudyAnswer, StudyVerdict } from "../../api/schema";
import { serverNow } from "../../lib/clock.svelte";

const CARDS_BETWEEN = 3;
const ANSWERS_BETWEEN_REFILLS = 20;
/** A card that is due again within this time is still being learned. */
const SOON_SECONDS = 1800;

/** The site may ask one that `mayBeChoice` by a choice, where only its very text is right. */
type Held = Reserved & { mayBeChoice?: boolean };

const isSameCard = (one: Question, other: Question) =>
  one.id.replace(/^\d+/, "") === other.id.replace(/^\d+/, "");

/** Where it fills several gaps, every word counts. */
const plain = (text: string, fillsGaps: boolean) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/^(to|an?|the) /, fillsGaps ? "$&" : "")
    .replace(/[\s\p{P}]/gu, "");

/** The cards with which a sitting goes on while it has no connection. */
export class Reserve {
  cards: Held[] = [];
  #answers = 0;
  #isOutOfStep = false;

  get needsRefill(): boolean {
    return this.#isOutOfStep || this.#answers >= ANSWERS_BETWEEN_REFILLS;
  }

  /** It is dropped if a card is answered while it is on its way. */
  async refill(cards: Promise<Reserved[]>): Promise<void> {
    const before = this.#answers;
    const fresh = await cards.catch(() => undefined);
    if (this.#answers !== before) return;
    if (fresh) [this.cards, this.#answers] = [fresh, 0];
    this.#isOutOfStep = !fresh;
  }

  /** Keeps up with an answer that the site has judged, so that few need a refill. */
  follow(card: Question, given: StudyAnswer, verdict: StudyVerdict): void {
    const { next, right, due } = verdict;
    this.#answers += 1;
    const answered = given.reveal || verdict.almost ? undefined : this.#take(card);
    if (answered && Date.parse(due) / 1000 < serverNow() + SOON_SECONDS) {
      const mayBeChoice = card.step === "teach" && !given.knew;
      this.#askAgain({ ...answered, card, mayBeChoice }, right);
    }
    const held = next && this.#take(next);
    const isEdited = !!held && held.card.prompt !== next.prompt;
    if (held && !isEdited) this.cards.unshift({ ...held, card: next, mayBeChoice: false });
    // Only the site knows how many turns an overruling took.
    this.#isOutOfStep ||= !!given.overrule || isEdited || (!!next && !held);
  }

  /** The answer as it will be sent, and its verdict. With none, the learner has to judge it. */
  judge(card: Question, given: StudyAnswer): [StudyAnswer | null, StudyVerdict] | undefined {
    const held = this.cards.find((each) => each.card.id === card.id);
    if (!held) return;
    const { item, expected, forms } = held;
    const fillsGaps = (card.gaps ?? 0) > 1;
    const typed = plain(given.text ?? "", fillsGaps);
    const isMatch = card.dictation
      ? expected.toLowerCase() === given.text?.trim().toLowerCase()
      : [expected, ...forms].some((form) => plain(form, fillsGaps) === typed);
    const right = card.step === "teach" || (given.knew ?? isMatch);
    const verdict = { right, almost: false, fits_another: false, expected, item, due: "" };
    const isInDoubt = card.step === "type" && !right && given.knew === undefined;
    if (isInDoubt) return [null, { ...verdict, next: card }];
    this.#answers += 1;
    this.#take(card);
    if (card.step !== "type" || !right || held.mayBeChoice) {
      this.#askAgain({ ...held, mayBeChoice: held.mayBeChoice && !right }, right);
    }
    // A new word goes straight to being typed, since only the server makes choices.
    const sent = card.step === "teach" ? { ...given, knew: true } : { ...given };
    if (held.mayBeChoice && right) sent.text = expected;
    return [sent, { ...verdict, next: this.cards[0]?.card ?? null }];
  }

  #take(card: Question): Held | undefined {
    const held = this.cards.find((each) => isSameCard(each.card, card));
    this.cards = this.cards.filter((each) => each !== held);
    return held;
  }

  #askAgain(held: Held, wasRight: boolean): void {
    const id = held.card.id.replace(/^\d+/, (turn) => String(Number(turn) + 1));
    const typed = { step: "type" as const, choices: [], options: [], item: null };
    const card = { ...held.card, id, ...(wasRight && typed) };
    this.cards.splice(CARDS_BETWEEN, 0, { ...held, card });
  }
}
