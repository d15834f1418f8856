import { expect, test } from "vitest";
import type { Reserve, Reserved } from "../../src/api/schema";
import { AGAIN, type Deed, EASY, GOOD, HARD, Queue } from "../../src/features/study/offline/queue";

const DAY = 24 * 3600;

function card(item_id: string, queue: Reserved["queue"], day = 0, side = "understand") {
  const isNew = queue === "new";
  return {
    card: { item_id, side, step: isNew ? "teach" : "type" },
    item: {},
    queue,
    due: day * DAY,
    steps: isNew ? 2 : 0,
    steps_after_miss: isNew ? 2 : 1,
    options: isNew ? [{ text: item_id }] : [],
  } as Reserved;
}

/** A sitting, in which `grades` are given in turn and then only Good. */
function sittings(cards: Reserved[], reviews = 100) {
  const limits = { new: 1, reviews };
  const reserve = { cards, day_start: 0, left_today: limits, each_day: limits } as Reserve;
  const deeds: Deed[] = [];
  return (day: number, ...grades: number[]) => {
    const [asked, at] = [[] as string[], day * DAY + 60];
    for (let next; (next = new Queue(reserve, deeds).next(at));) {
      const { item_id: item, side = "", step } = next;
      deeds.push({ id: "", at, item, side, step, grade: grades.shift() ?? GOOD });
      asked.push(step === "type" ? item : `${step} ${item}`);
    }
    return asked.join(", ");
  };
}

test("each day has its own reviews, and then its new words", () => {
  const sit = sittings([
    card("cat", "review"),
    card("dog", "review", 1),
    ...["owl", "emu", "elk"].map((word) => card(word, "new")),
  ]);
  expect(sit(0)).toBe("cat, teach owl, choose owl, owl, owl");
  expect(sit(0)).toBe("");
  expect(sit(2, GOOD, EASY, EASY)).toBe("dog, teach emu, emu");
});

test("a miss comes back after other cards, and Hard ends only a review", () => {
  const sit = sittings([..."abcde"].map((word) => card(word, "review")));
  expect(sit(0, AGAIN, HARD, GOOD, HARD)).toBe("a, b, c, a, d, e, a");
});

test("a cap spreads a backlog over days, and new words wait for it", () => {
  const sit = sittings([...[..."abc"].map((word) => card(word, "review")), card("z", "new")], 2);
  expect([sit(0), sit(1)]).toEqual(["a, b", "c, teach z, choose z, z, z"]);
});

test("two cards of one word never share a day", () => {
  const sit = sittings([card("cat", "review"), card("cat", "review", 0, "produce")]);
  expect([sit(0), sit(1), sit(2)]).toEqual(["cat", "cat", ""]);
});
