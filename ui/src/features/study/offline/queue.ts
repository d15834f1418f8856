/** Which of a reserve's cards comes next. It sets no intervals: a card that is done just rests. */
import type { DayLimits, Question, Reserve, Reserved } from "../../../api/schema";

const DAY_SECONDS = 24 * 3600;
const CARDS_BETWEEN = 3;
export const [AGAIN, HARD, GOOD, EASY] = [1, 2, 3, 4] as const;

/** What was done since the reserve was made. A `teach` that was known has the grade `EASY`. */
export type Deed = { id: string; at: number; item: string } & (
  { side: string; step: Question["step"]; grade: number } | { note: string } | { isAside: true }
);

/** `askedAt` is a place among the deeds. */
type Standing = Reserved & { step: Question["step"]; askedAt?: number; isRushed?: boolean };

export class Queue {
  #cards: Standing[];
  #deeds = 0;
  #begun = new Map<number, DayLimits>();

  constructor(
    private readonly reserve: Reserve,
    deeds: Deed[],
  ) {
    this.#cards = reserve.cards.map((each) => ({ ...each, step: each.card.step }));
    const byItem = new Map<string, Standing[]>();
    for (const each of this.#cards) {
      byItem.set(each.card.item_id, [...(byItem.get(each.card.item_id) ?? []), each]);
    }
    for (const deed of deeds) this.#apply(deed, byItem.get(deed.item) ?? []);
  }

  find({ item_id, side }: Question): Reserved | undefined {
    return this.#cards.find(({ card }) => card.item_id === item_id && card.side === side);
  }

  /** How many cards wait today. */
  left(now: number): number {
    return this.#waiting(now).flat().length;
  }

  next(now: number): Question | null {
    const [begun, ...fresh] = this.#waiting(now);
    const ready = begun.find((it) => it.isRushed || this.#deeds - it.askedAt! >= CARDS_BETWEEN);
    const found = ready ?? fresh.flat()[0] ?? begun[0];
    return found ? asked(found) : null;
  }

  /** Those that have been begun, the others that are being learned, reviews, and new words. */
  #waiting(now: number): Standing[][] {
    const day = this.#dayOf(now);
    const limits = day ? this.reserve.each_day : this.reserve.left_today;
    const left = (of: keyof DayLimits) => Math.max(0, limits[of] - this.#begunOn(day)[of]);
    const due = this.#cards.filter((it) => it.due <= now);
    const begun = due.filter((it) => it.askedAt !== undefined);
    const fresh = (queue: Reserved["queue"]) =>
      due.filter((it) => it.queue === queue && it.askedAt === undefined);
    const reviews = fresh("review");
    const isCapped = reviews.length > left("reviews");
    return [
      begun.sort((one, other) => one.askedAt! - other.askedAt!),
      fresh("learning"),
      reviews.slice(0, left("reviews")),
      isCapped ? [] : fresh("new").slice(0, left("new")),
    ];
  }

  #apply(deed: Deed, ofItem: Standing[]): void {
    for (const each of ofItem) {
      if ("note" in deed) each.card = { ...each.card, note: deed.note };
      if ("isAside" in deed) each.due = Infinity;
    }
    const card = "side" in deed && ofItem.find(({ card }) => card.side === deed.side);
    if (!card) return;
    const day = this.#dayOf(deed.at);
    if (card.askedAt === undefined && card.queue !== "learning") {
      this.#begunOn(day)[card.queue === "new" ? "new" : "reviews"] += 1;
    }
    [card.askedAt, card.due, card.isRushed] = [this.#deeds++, 0, false];
    if (deed.step === "teach") {
      card.isRushed = deed.grade === EASY;
      card.step = card.options.length && !card.isRushed ? "choose" : "type";
    } else if (deed.step === "choose") {
      card.step = deed.grade > AGAIN ? "type" : "choose";
    } else {
      card.step = "type";
      card.steps = stepsAfter(card, deed.grade);
      if (card.steps <= 0) card.due = Infinity;
      const tomorrow = this.reserve.day_start + (day + 1) * DAY_SECONDS;
      for (const other of card.item.cloze ? [] : ofItem) {
        if (other !== card) other.due = Math.max(other.due, tomorrow);
      }
    }
  }

  #dayOf(at: number): number {
    return Math.max(0, Math.floor((at - this.reserve.day_start) / DAY_SECONDS));
  }

  #begunOn(day: number): DayLimits {
    if (!this.#begun.has(day)) this.#begun.set(day, { new: 0, reviews: 0 });
    return this.#begun.get(day)!;
  }
}

function stepsAfter({ steps, steps_after_miss }: Standing, grade: number): number {
  if (grade === AGAIN) return steps_after_miss;
  return grade === EASY ? 0 : steps - Number(grade === GOOD);
}

function asked({ card, step, item, options, is_revealed }: Standing): Question {
  if (step === card.step) return card;
  const offered = step === "choose" ? options : [];
  return {
    ...card,
    step,
    options: offered,
    choices: offered.map(({ text }) => text),
    item: card.is_graded ? item : null,
    is_revealed: step === "type" && is_revealed,
  };
}
