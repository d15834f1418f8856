const WIDE = /[\u2e80-\ud7ff\uff00-\uffef]/g;
const MOST_UNBROKEN = 5;

/** In narrow letters. Japanese and Chinese may break anywhere, but a short word should not. */
const widthOf = (word: string) =>
  word.search(WIDE) < 0 ? word.length : 1.75 * Math.min(word.length, MOST_UNBROKEN);

/** About how many ems wide a box must be to hold any of these in so many lines, with words whole. */
export function emsFor(texts: string[], lines: number): number {
  const widths = texts.flatMap((text) => [
    ...text.split(/[\s-]/).map(widthOf),
    (1.15 * text.replace(WIDE, "xx").length) / lines,
  ]);
  return 0.64 * Math.max(1, ...widths);
}
