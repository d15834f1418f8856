/** `study/judging.py`, from a card's key. Both pass the cases in `tests/study/verdicts.jsonl`. */
import type { AnswerKey } from "../../../api/schema";
import { casings, formOf, keyOf, meanings, spelled, tidied, withoutAccents } from "./spelling";

const BEST_FIRST = ["right", "another", "almost", "wrong"] as const;
const SHORTEST_WITH_A_SLIP = 5;

export type Judgement = (typeof BEST_FIRST)[number];

export function judge(text: string, key: AnswerKey, tag: string): Judgement {
  const language = tag.split("-")[0];
  const judgements = casings(text, language).map((each) => judged(each, key, language));
  return BEST_FIRST.find((each) => judgements.includes(each))!;
}

function judged(text: string, key: AnswerKey, language: string): Judgement {
  if (key.kind === "spelling") return key.right.includes(spelled(text)) ? "right" : "wrong";
  if (key.kind === "anagrams") {
    const words = new Set(tidied(text).match(/[\p{L}\p{N}_]+/gu));
    const isAll = words.size === key.right.length && key.right.every((it) => words.has(it));
    return isAll ? "right" : "wrong";
  }
  if (key.kind === "hooks") {
    const letters = (of: string) => (of.match(/[\p{L}\p{N}_]/gu) ?? []).sort().join("");
    return letters(tidied(text)) === letters(key.right.join("")) ? "right" : "wrong";
  }
  const form = formOf(text, language, key.kind === "gaps");
  const whole = keyOf(form, language);
  const parts = key.kind === "gaps" ? [] : meanings(text);
  const isRight = (part: string) => key.right.includes(keyOf(formOf(part, language), language));
  if (!whole) return "wrong";
  if (key.right.includes(whole) || (parts.length && parts.every(isRight))) return "right";
  if (key.fitting.includes(whole)) return "another";
  if (key.others.includes(whole)) return "wrong";
  const lacksAccent = key.accentless.includes(withoutAccents(whole, language));
  return lacksAccent || key.forms.some((it) => isSlip(form, it, key.words)) ? "almost" : "wrong";
}

/** One long word is misspelt by a letter, and has not become one of the `known` words. */
function isSlip(typed: string, form: string, known: string[]): boolean {
  const [written, wanted] = [typed.split(" "), form.split(" ")];
  const unlike = wanted.flatMap((word, at) => (word === written[at] ? [] : [[written[at], word]]));
  if (written.length !== wanted.length || unlike.length !== 1) return false;
  const [[slip, word]] = unlike;
  const digitsOf = (text: string) => text.replace(/\D/g, "");
  if (word.length < SHORTEST_WITH_A_SLIP || digitsOf(word) !== digitsOf(slip)) return false;
  return differByALetter(slip, word) && !known.includes(slip);
}

function differByALetter(first: string, second: string): boolean {
  let start = 0;
  while (first[start] === second[start]) start += 1;
  const [one, other] = [first.slice(start), second.slice(start)];
  const swapped = one.slice(1, 2) + one.slice(0, 1) + one.slice(2);
  return [one.slice(1), one].includes(other.slice(1)) || [one.slice(1), swapped].includes(other);
}
