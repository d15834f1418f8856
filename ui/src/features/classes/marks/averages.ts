import type { Score } from "../../../api/schema";
import { percent } from "../../../lib/numbers";

/** Of the tests that were finished. One that was missed is not a nought. */
export function testAverage(marks: (Score | null)[]): string {
  const shares = marks.flatMap((it) => (it?.done && it.out_of ? it.score / it.out_of : []));
  return shares.length ? percent(shares.reduce((sum, it) => sum + it) / shares.length) : "–";
}
