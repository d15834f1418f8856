import { newKey, Refusal, unreachable } from "../../../api/client";
import type { LateAction, Question, StudyAnswer, StudyVerdict } from "../../../api/schema";
import { session } from "../../../api/session.svelte";
import { type Scope, study } from "../api";
import { holding } from "../offline/holder";
import { judge, type Judgement } from "../offline/judge";
import { keepForLater, sendUnsent } from "../offline/outbox";
import { AGAIN, type Deed, EASY, GOOD } from "../offline/queue";
import { changeDeeds, hold, inSitting, nowAt, queueOf } from "../offline/reserves";

/** How long the site is waited for, where the browser could go on without it. */
const PATIENCE_MS = 5000;
/** For the bar, until the reserve has come. */
const LIKELY_LEFT = 10;

export type Reply = Omit<StudyAnswer, "card">;
export type Verdict = Omit<StudyVerdict, "due" | "next">;

export const impatiently = <T>(asking: Promise<T>) =>
  new Promise<T>((resolve, reject) => {
    asking.then(resolve, reject);
    setTimeout(() => reject(unreachable()), PATIENCE_MS);
  });

const isOutage = (error: unknown) => error instanceof Refusal && error.isOutage;

/** One deck's cards: from the site, or from the reserve while the site cannot be reached. */
export class DeckStudy {
  isOffline = $state(false);
  /** How many cards are left, as far as is known. */
  left = $state(0);

  /** The card on show came from the reserve, so the site may know it by another id. */
  #isHeld = false;
  /** The card that the site said would follow. */
  #following?: Question | null;
  #last?: { card: Question; deed: Deed; isLate: boolean };
  #refilling?: Promise<void>;
  #player = session.player?.id ?? holding().value!.player;

  constructor(
    readonly name: string,
    private readonly scope: Scope,
  ) {}

  async next(): Promise<Question | null> {
    let card = this.#following;
    inSitting.deck = this.name;
    this.#following = undefined;
    if (card === undefined) card = await this.#reach(() => this.#askSite());
    this.#isHeld = card === undefined;
    const queue = await queueOf(this.name);
    this.left = queue?.left(nowAt(this.name)) ?? (this.left || LIKELY_LEFT);
    if (card === undefined && !queue) throw unreachable();
    return card === undefined ? queue!.next(nowAt(this.name)) : card;
  }

  /** There is no verdict on a card that neither the site nor the reserve can judge now. */
  async answer(card: Question, reply: Reply): Promise<Verdict | undefined> {
    const send = () => study.answer(this.name, this.scope, { card: card.id, ...reply });
    const told = this.#isHeld ? undefined : await this.#reach(send);
    const mayHaveArrived = !this.#isHeld;
    this.#isHeld = !told;
    const verdict = told ?? (await this.#judgeHere(card, reply));
    this.#following = told?.next;
    if (reply.reveal) return verdict;
    // An overruling takes the place, and the time, of the answer that it overrules.
    const overruled = reply.overrule && this.#last?.card === card ? this.#last.deed : undefined;
    const at = overruled?.at ?? nowAt(this.name);
    if (!told) {
      const { text, knew, grade, overrule } = reply;
      const action = overrule ? "overrule" : "answer";
      const late = { action, step: card.step, text: text ?? "", knew, grade } as const;
      const right_for = text && verdict?.right ? verdict.expected : undefined;
      this.#keep(card, at, { ...late, right_for, may_have_arrived: mayHaveArrived });
    }
    if (verdict?.almost) return verdict;
    const grade =
      reply.grade ?? (reply.knew && card.step === "teach" ? EASY : verdict?.right ? GOOD : AGAIN);
    const deed = { id: newKey(), at, item: card.item_id, side: card.side!, step: card.step, grade };
    changeDeeds(this.name, (deeds) => [...deeds.filter(({ id }) => id !== overruled?.id), deed]);
    this.#last = { card, deed, isLate: !told };
    return verdict;
  }

  /** Takes back the last answer, and gives its card again. */
  async undo(): Promise<Question> {
    const { card, deed, isLate } = this.#last!;
    const told = isLate ? undefined : await this.#reach(() => study.undo(this.name, card.id));
    if (!told) this.#keep(card, deed.at, { action: "undo" });
    changeDeeds(this.name, (deeds) => deeds.filter(({ id }) => id !== deed.id));
    [this.#last, this.#following, this.#isHeld] = [undefined, undefined, !told];
    return told?.card ?? card;
  }

  async setAside(card: Question): Promise<void> {
    const change = () => study.change(this.name, { items: [card.item_id], action: "set_aside" });
    await this.#change(card, change, { action: "set_aside" }, { isAside: true });
    this.#following = undefined;
  }

  async note(card: Question, note: string): Promise<void> {
    const change = () => study.note(this.name, card.item_id, note);
    await this.#change(card, change, { action: "note", text: note }, { note });
    this.#following = undefined;
  }

  /** After a change to the deck or to how it is studied. */
  forget(): void {
    this.#following = this.#refilling = undefined;
  }

  async #change(
    card: Question,
    send: () => Promise<unknown>,
    late: Partial<LateAction>,
    deed: { note: string } | { isAside: true },
  ): Promise<void> {
    const at = nowAt(this.name);
    if (!(await this.#reach(() => send().then(() => true)))) this.#keep(card, at, late);
    changeDeeds(this.name, (deeds) => [
      ...deeds,
      { id: newKey(), at, item: card.item_id, ...deed },
    ]);
  }

  async #askSite(): Promise<Question | null> {
    const { card } = await study.next(this.name, this.scope);
    // Without it, the sitting only cannot outlast an outage.
    this.#refilling ??= hold(this.name, this.scope)
      .then(async () => void (this.left = (await queueOf(this.name))?.left(nowAt(this.name)) ?? 0))
      .catch(console.info);
    return card;
  }

  /** The site's answer, or nothing if the reserve has to serve. */
  async #reach<T>(request: () => Promise<T>): Promise<T | undefined> {
    const canGoOn = !!(await queueOf(this.name));
    this.isOffline = canGoOn && (this.isOffline || !session.player);
    if (this.isOffline) return;
    try {
      const asking = sendUnsent().then(request);
      return await (canGoOn ? impatiently(asking) : asking);
    } catch (error) {
      if (!isOutage(error)) throw error;
      if (!canGoOn && this.#refilling) await impatiently(this.#refilling).catch(console.info);
      if (!(await queueOf(this.name))) throw error;
      this.isOffline = true;
    }
  }

  /** It is sent in the background, and getting through ends the outage. */
  #keep(card: Question, at: number, late: Partial<LateAction>): void {
    keepForLater(this.#player, this.name, { key: newKey(), card: card.id, at, ...late });
    if (session.player) sendUnsent().then(() => (this.isOffline = false), console.info);
  }

  async #judgeHere(card: Question, reply: Reply): Promise<Verdict | undefined> {
    const held = (await queueOf(this.name))?.find(card);
    if (!held) return;
    const { expected, item, key } = held;
    const isClaimed = card.step === "teach" || reply.overrule || reply.knew;
    let judged: Judgement = isClaimed || (reply.grade ?? 0) > AGAIN ? "right" : "wrong";
    if (card.step === "choose") judged = reply.text === expected ? "right" : "wrong";
    else if (!isClaimed && !card.is_revealed) judged = judge(reply.text ?? "", key, card.language);
    const [right, fits_another] = [judged === "right", judged === "another"];
    return { right, almost: fits_another || judged === "almost", fits_another, expected, item };
  }
}
