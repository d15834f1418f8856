import { expect, test } from "vitest";
import type { Question, Reserved, StudyVerdict } from "../../src/api/schema";
import { Reserve } from "../../src/features/study/reserve";
import { held } from "../site";

const card = (word: string, turn = 0, step = "teach") =>
  ({ id: `${turn}.understand.${word}`, item_id: word, step }) as Question;
const reserved = (asked: Question) =>
  ({ card: asked, expected: `to ${asked.item_id}`, forms: [asked.item_id] }) as Reserved;
const verdict = (next: Question, minutes = 1) =>
  ({ right: true, next, due: new Date(Date.now() + minutes * 60_000).toJSON() }) as StudyVerdict;

async function filled(...cards: Question[]) {
  const reserve = new Reserve();
  await reserve.refill(Promise.resolve(cards.map(reserved)));
  return reserve;
}
const ids = ({ cards }: Reserve) => cards.map((each) => each.card.id);

test("it follows the site's verdicts, and needs a refill only for a card that it lacks", async () => {
  const [eat, run] = [card("eat"), card("run", 4, "type")];
  const reserve = await filled(eat, run);
  reserve.follow(eat, { card: eat.id }, verdict(run));
  expect(ids(reserve)).toEqual([run.id, "1.understand.eat"]);
  const choice = card("eat", 1, "choose");
  reserve.follow(run, { card: run.id }, verdict(choice, 3000));
  expect([reserve.cards[0].card, reserve.cards.length]).toEqual([choice, 1]);
  expect(reserve.needsRefill).toBe(false);
  reserve.follow(choice, { card: choice.id }, verdict(card("sit")));
  expect(reserve.needsRefill).toBe(true);
});

test("a word that is typed offline is right, though the site would have offered choices", async () => {
  const [eat, run] = [card("eat"), card("run")];
  const reserve = await filled(eat, run);
  reserve.follow(eat, { card: eat.id }, verdict(run));
  const asked = reserve.cards[1].card;
  expect(reserve.judge(asked, { card: asked.id, text: "Eat!" })?.[0]?.text).toBe("to eat");
  expect(ids(reserve)).toEqual([run.id, "2.understand.eat"]);
});

test("an answer that is almost right takes no turn", async () => {
  const [eat, run] = [card("eat", 2, "type"), card("run")];
  const reserve = await filled(eat, run);
  reserve.follow(eat, { card: eat.id }, { ...verdict(run), almost: true });
  expect(ids(reserve)).toEqual([run.id, eat.id]);
});

test("a refill that an answer has overtaken is dropped", async () => {
  const [eat, run] = [card("eat", 4, "type"), card("run")];
  const reserve = await filled(eat, run);
  const { answer, release } = held<Reserved[]>();
  const refilling = reserve.refill(answer);
  reserve.follow(eat, { card: eat.id }, verdict(run, 3000));
  release([eat, run].map(reserved));
  await refilling;
  expect(ids(reserve)).toEqual([run.id]);
});
