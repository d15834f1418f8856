import { SvelteMap } from "svelte/reactivity";
import { Refusal } from "../../../api/client";
import type { Item, Question } from "../../../api/schema";
import { tellZone } from "../../../api/zone";
import { session } from "../../../api/session.svelte";
import { say } from "../../../components/phrases/sound.svelte";
import { chime } from "../../../lib/sound/chime";
import { type Scope, study } from "../api";
import { sendUnsent } from "../offline/outbox";
import { heldToday, refreshAll } from "../offline/reserves";
import { DeckStudy, impatiently, type Reply, type Verdict } from "./deck-study.svelte";

const REVIEWS_IN_A_SITTING = 20;
const GONE = ["no_such_item", "no_such_card"];

type Met = { deck: string; card: Question; item: Item; isNew: boolean; recalled: boolean };

/** One go at a deck, or with none at each deck in turn. `scope` may narrow it to an assignment. */
export class Sitting {
  card = $state.raw<Question | null>();
  verdict = $state.raw<Verdict | null>(null);
  /** What was answered, for the verdict to show. */
  given = $state("");
  /** The answer is on show, and the learner has yet to say whether they knew it. */
  isTurned = $state(false);
  isPaused = $state(false);
  /** Why the sitting cannot go on, once its deck has been deleted. */
  lostDeck = $state("");
  /** The card before this one left the deck while it was on show. */
  hasLostCard = $state(false);
  /** The learner's own note on the card. */
  note = $state("");
  readonly met = new SvelteMap<string, Met>();

  #decks = $state.raw<DeckStudy[]>([]);
  #place = $state(0);
  #last = $state.raw<{ place: number; card: Question; key: string; before?: Met }>();
  #reviews = 0;

  constructor(
    readonly only: string | undefined,
    private readonly scope: Scope,
  ) {}

  get deck(): DeckStudy {
    return this.#decks[this.#place];
  }

  get left(): number {
    return this.#decks.slice(this.#place).reduce((sum, { left }) => sum + left, 0);
  }

  get canUndo(): boolean {
    return !!this.#last;
  }

  async open(): Promise<void> {
    const held = (await heldToday()).filter(({ deck }) => deck === (this.only ?? deck));
    const listing = session.asPlayer(() => this.#listDecks());
    const listed = await (held.length ? impatiently(listing) : listing).catch((error) => {
      if (!(error instanceof Refusal && error.isOutage && held.length)) throw error;
    });
    this.#decks = (listed ?? held).map(({ deck, left }) =>
      Object.assign(new DeckStudy(deck, this.scope), { left, isOffline: !listed }),
    );
    await this.goOn();
  }

  async answer(reply: Reply): Promise<void> {
    const card = this.card!;
    const verdict = await this.deck.answer(card, reply).catch((error) => {
      if (error.code === "not_found") this.lostDeck = error.message;
      if (!GONE.includes(error.code)) throw error;
      return null;
    });
    this.hasLostCard = verdict === null;
    if (!verdict) return this.reload();
    [this.verdict, this.given, this.isTurned] = [verdict, reply.text ?? "", !!reply.reveal];
    if (!reply.reveal && !verdict.almost) this.#count(card, verdict);
    if (card.step === "teach" || reply.grade || reply.knew !== undefined || reply.overrule) {
      return this.goOn();
    }
    if (!reply.reveal && !verdict.almost) chime(verdict.right ? "right" : "wrong");
    if (verdict.item.cue.sound && !verdict.almost) say(verdict.item.cue);
  }

  /** A card that is graded has its answer with it. */
  async turn(): Promise<void> {
    const { item } = this.card!;
    if (!item) return this.answer({ reveal: true });
    this.isTurned = true;
    if (item.cue.sound) say(item.cue);
  }

  async goOn(): Promise<void> {
    let next = (await this.deck?.next()) ?? null;
    while (!next && this.#place + 1 < this.#decks.length) {
      this.#place += 1;
      next = await this.deck.next();
    }
    const isAnotherReview = next?.step === "type" && !this.met.has(this.#keyOf(next));
    // One who grades has chosen speed, and is not stopped.
    this.isPaused = isAnotherReview && !next!.is_graded && this.#reviews >= REVIEWS_IN_A_SITTING;
    if (this.isPaused) this.#reviews = 0;
    this.#show(next);
    if (!next) void refreshAll();
  }

  /** After a change to the deck, or to how it is studied. */
  async reload(): Promise<void> {
    this.deck.forget();
    await this.goOn();
  }

  async undo(): Promise<void> {
    const { place, key, before } = this.#last!;
    const card = await this.#decks[place].undo().finally(() => (this.#last = undefined));
    if (before) this.met.set(key, before);
    else this.met.delete(key);
    [this.#place, this.isPaused] = [place, false];
    this.#show(card);
  }

  async setAside(): Promise<void> {
    await this.deck.setAside(this.card!);
    this.#last = undefined;
    await this.goOn();
  }

  async writeNote(text: string): Promise<void> {
    await this.deck.note(this.card!, text);
    this.note = text;
  }

  async #listDecks(): Promise<{ deck: string; left: number }[]> {
    await tellZone();
    if (this.only) return [{ deck: this.only, left: 0 }];
    await sendUnsent();
    const { decks } = await study.overview();
    const counted = decks.map(({ deck, due, new_today }) => ({ deck, left: due + new_today }));
    return counted.filter(({ left }) => left);
  }

  #count(card: Question, { item, right }: Verdict): void {
    const [key, deck] = [this.#keyOf(card), this.deck.name];
    const before = this.met.get(key);
    const isNew = before?.isNew ?? card.step === "teach";
    const recalled = card.step === "type" ? right : !!before?.recalled;
    this.met.set(key, { deck, card, item, isNew, recalled });
    if (!before && card.step === "type") this.#reviews += 1;
    // An overruling is undone with its answer.
    if (this.#last?.card !== card) this.#last = { place: this.#place, card, key, before };
  }

  #show(card: Question | null): void {
    // A copy, as the reserve gives the same card again after a miss.
    [this.card, this.verdict, this.isTurned] = [card && { ...card }, null, false];
    this.note = card?.note ?? "";
  }

  #keyOf = (card: Question) => `${this.deck.name} ${card.item_id}`;
}
