import { fireEvent, waitFor } from "@testing-library/svelte";
import { expect, test } from "vitest";
import AnswerField from "../../src/components/phrases/AnswerField.svelte";
import { field, fill, show } from "../site";

test.each([
  ["kinnyoubi", "きんようび"],
  ["konnnyaku", "こんにゃく"],
  ["onna", "おんな"],
  ["onnna", "おんな"],
  ["kin'en.", "きんえん。"],
])("the keys %s make %s, as in an input method", async (keys, kana) => {
  show(AnswerField, { label: "Answer", language: "ja", value: "" });
  const input = await field("Answer");
  await waitFor(async () => {
    await fill("Answer", "a");
    expect(input.value, "its script has loaded").toBe("あ");
  });
  await fill("Answer", "");
  for (const key of keys) await fireEvent.input(input, { target: { value: input.value + key } });
  expect(input.value).toBe(kana);
});
