const SQUARES = 5;

/** How near one play came to the best, as a square for a result that is pasted into a chat. */
export const squareFor = (share: number) =>
  share >= 1 ? "🟩" : share >= 0.7 ? "🟨" : share > 0 ? "🟧" : "⬜";

/** A score against the best, as a bar and in figures. Only the best fills the bar. */
export function scoreLine(score: number, best: number): string {
  const filled = Math.floor(SQUARES * Math.min(1, best ? score / best : 1));
  return `${"🟩".repeat(filled)}${"⬜".repeat(SQUARES - filled)} ${score}/${best}`;
}
