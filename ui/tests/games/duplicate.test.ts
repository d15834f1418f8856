import { expect, test } from "vitest";
import type { DuplicateGame, DuplicatePlay, PlayedTurn } from "../../src/api/schema";
import { duplicate } from "../../src/games/duplicate";
import { lessonsOf, verdictOn } from "../../src/games/duplicate/turns";
import { scoreLine } from "../../src/games/shared/result-line";

const play = (word: string, points: number) => ({ word, points }) as DuplicatePlay;
const turn = (own: DuplicatePlay | null) =>
  ({
    best: play("QUIZ", 40),
    yours: { play: own, earned: Math.min(40, own?.points ?? 0) },
  }) as PlayedTurn;
const played = [play("QUOIN", 50), play("QUIz", 30), play("IT", 2), null].map(turn);

test("each play is told how it stands beside the best", () => {
  expect(played.map(verdictOn)).toEqual([
    "A rarer word beat the best: full marks!",
    "The right word! It scores more elsewhere.",
    "38 short of the best.",
    "You passed.",
  ]);
});

test("a play's lessons name its bonuses and its other words", () => {
  const squares = [0, 1].map((column) => ({
    row: 0,
    column,
    letter: "za"[column],
    value: [10, 1][column],
  }));
  const words = [
    { word: "ZA", points: 93 },
    { word: "A[CH]", points: 18 },
  ];
  expect(lessonsOf({ points: 111, squares, words } as DuplicatePlay, ["LW"])).toEqual([
    "It reaches a triple word square.",
    "It puts Z on a letter bonus.",
    "It also makes ACH.",
  ]);
});

test("a result to copy has squares and figures, and only the best fills its bar", () => {
  const game = { view: { played, you: { percent: 45 } } } as DuplicateGame;
  expect(duplicate.resultLine!(game)).toBe("🟩🟨🟧⬜ 45% of the best");
  expect([scoreLine(99, 100), scoreLine(0, 0)]).toEqual(["🟩🟩🟩🟩⬜ 99/100", "🟩🟩🟩🟩🟩 0/0"]);
});
