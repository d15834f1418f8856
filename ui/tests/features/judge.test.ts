import { expect, test } from "vitest";
import lines from "../../../tests/study/verdicts.jsonl?raw";
import { judge } from "../../src/features/study/offline/judge";

const cards = lines
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test.for(cards)("$word is judged as the server judges it", (card) => {
  const language =
    ["understand", "listening"].includes(card.side) && !card.kind ? "en" : card.language;
  const verdicts: Record<string, string[]> = {};
  for (const text of Object.values<string[]>(card.verdicts).flat()) {
    (verdicts[judge(text, card.key, language)] ??= []).push(text);
  }
  expect(verdicts).toEqual(card.verdicts);
});
