import type { PagePiece, PageWord, TextPage } from "../../api/schema";

export const STATES: Record<PageWord["state"], string> = {
  unmet: "Not met",
  learning: "Learning",
  known: "Known",
};

/** As much as it takes to tell where a word or a phrase ends. */
const LOOKED_AT = 60;

export const percent = (share: number) => `${Math.floor(100 * share + 1e-9)}%`;

const textOf = (pieces: PagePiece[]) =>
  pieces.flatMap(({ runs }) => runs.map(({ text }) => text)).join("");

/** The sentence in which a page's word stands, and the `rest` of it from that word on. */
export function around({ paragraphs }: TextPage, index: number) {
  const pieces = paragraphs.flat().find((each) => each.some(({ word }) => word === index))!;
  const rest = textOf(pieces.slice(pieces.findIndex(({ word }) => word === index)));
  return { sentence: textOf(pieces).trim(), rest: [...rest].slice(0, LOOKED_AT).join("") };
}
