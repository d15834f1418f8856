// At the smallest size of type that a card uses, and with its border, padding and gap.
const [LETTER_PX, MARGINS_PX, NARROWEST_PX] = [6.4, 14, 56];
const BEST_SHAPE = 1.2;

/** How many cards go in a row: as many as make them a good shape in the room that there is, but
 * never so many that the longest word must break. */
export function columnsFor(cards: number, longestWord: number, width: number, height: number) {
  if (!width || !height) return 4;
  const most = Math.floor(width / Math.max(NARROWEST_PX, longestWord * LETTER_PX + MARGINS_PX));
  const shapely = Math.sqrt((cards * width) / (height * BEST_SHAPE));
  const rows = Math.max(1, Math.round(cards / shapely));
  return Math.max(2, Math.min(most, Math.ceil(cards / rows)));
}
