import { SvelteMap } from "svelte/reactivity";
import { Refusal } from "../../api/client";
import type { Item, Question, StudyAnswer, StudyVerdict } from "../../api/schema";
import { session } from "../../api/session.svelte";
import { say } from "../../components/phrases/sound.svelte";
import { chime } from "../../lib/sound/chime";
import { type Scope, study } from "./api";
import { keepForLater, sendUnsent } from "./outbox";
import { Reserve } from "./reserve";

const REVIEWS_IN_A_SITTING = 20;
const GONE = ["no_such_item", "no_such_card"];

/** One go at a deck. `scope` may narrow it to an assignment. */
export class Sitting {
  card = $state.raw<Question | null>();
  verdict = $state.raw<StudyVerdict | null>(null);
  /** What was answered, for the verdict to show. */
  given = $state("");
  /** The answer is on show, and the learner has yet to say whether they knew it. */
  isOwnVerdict = $state(false);
  isOffline = $state(false);
  isPaused = $state(false);
  /** Why the sitting cannot go on, once its deck has been deleted. */
  lostDeck = $state("");
  /** The card before this one left the deck while it was on show. */
  hasLostCard = $state(false);
  /** How many cards are left, as far as is known. */
  left = $state(0);
  readonly met = new SvelteMap<string, { item: Item; isNew: boolean; recalled: boolean }>();

  #reserve = new Reserve();
  #reviews = 0;

  constructor(
    readonly deck: string,
    private readonly scope: Scope,
  ) {}

  async open(): Promise<void> {
    await session.asPlayer(async () => {
      const { timeZone: zone } = Intl.DateTimeFormat().resolvedOptions();
      // A zone that the site does not know leaves the days as they were.
      await study.changeSettings({ zone }).catch((error) => {
        if (error.field !== "zone") throw error;
      });
      await sendUnsent();
      await this.#showNext();
    });
  }

  async answer(how: Omit<StudyAnswer, "card">): Promise<void> {
    const card = this.card!;
    const judged = await this.#verdictOn(card, { card: card.id, ...how }).catch((error) => {
      if (error.code === "not_found") this.lostDeck = error.message;
      if (!GONE.includes(error.code)) throw error;
    });
    this.hasLostCard = !judged;
    if (!judged) return this.#showNext();
    const [verdict, isJudged] = judged;
    const before = this.met.get(card.item_id);
    this.met.set(card.item_id, {
      item: verdict.item,
      isNew: before?.isNew ?? card.step === "teach",
      recalled: card.step === "type" ? verdict.right : !!before?.recalled,
    });
    if (!before && card.step === "type") this.#reviews += 1;
    [this.verdict, this.given, this.isOwnVerdict] = [verdict, how.text ?? "", !isJudged];
    if (card.step === "teach" || how.knew !== undefined || how.overrule) return this.goOn();
    if (isJudged && !verdict.almost) chime(verdict.right ? "right" : "wrong");
    if (verdict.item.cue.sound && !verdict.almost) say(verdict.item.cue);
  }

  goOn(): void {
    const { next } = this.verdict!;
    const isAnotherReview = next?.step === "type" && !this.met.has(next.item_id);
    this.isPaused = isAnotherReview && this.#reviews >= REVIEWS_IN_A_SITTING;
    if (this.isPaused) this.#reviews = 0;
    [this.card, this.verdict, this.isOwnVerdict] = [next, null, false];
  }

  async #showNext(): Promise<void> {
    const { card } = await study.next(this.deck, this.scope);
    await this.#refill();
    [this.card, this.verdict, this.isOwnVerdict] = [card, null, false];
  }

  async #verdictOn(card: Question, answer: StudyAnswer): Promise<[StudyVerdict, boolean]> {
    try {
      await sendUnsent();
      const verdict = await study.answer(this.deck, this.scope, answer);
      this.#reserve.follow(card, answer, verdict);
      if (this.isOffline || this.#reserve.needsRefill) void this.#refill();
      [this.isOffline, this.left] = [false, this.#reserve.cards.length];
      return [verdict, !answer.reveal];
    } catch (error) {
      const isOutage = error instanceof Refusal && error.isOutage && !answer.overrule;
      const judged = isOutage && this.#reserve.judge(card, answer);
      if (!judged) throw error;
      const [sent, verdict] = judged;
      if (sent) keepForLater(this.deck, this.scope, sent);
      [this.isOffline, this.left] = [true, this.#reserve.cards.length];
      return [verdict, !!sent];
    }
  }

  async #refill(): Promise<void> {
    await this.#reserve.refill(study.reserve(this.deck, this.scope).then(({ cards }) => cards));
    this.left = this.#reserve.cards.length;
  }
}
