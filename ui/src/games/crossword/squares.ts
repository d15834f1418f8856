export const SIZE = 15;
export const COLUMNS = [..."ABCDEFGHIJKLMNO"];

/** Rows and columns count from 0. */
export type Square = { row: number; column: number };

/** Where the next tile goes, and which way the word runs. */
export type Cursor = Square & { down: boolean };

export const CENTRE: Square = { row: 7, column: 7 };

const ARROWS: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export const nameOf = ({ row, column }: Square) => `${COLUMNS[column]}${row + 1}`;

export const same = (one: Square, other?: Square | null) =>
  one.row === other?.row && one.column === other.column;

export const at = <T extends Square>(things: readonly T[], square: Square) =>
  things.find((thing) => same(thing, square));

export const isOnBoard = ({ row, column }: Square) =>
  [row, column].every((index) => index >= 0 && index < SIZE);

export const advance = ({ row, column, down }: Cursor): Cursor =>
  down ? { row: row + 1, column, down } : { row, column: column + 1, down };

/** The cursor's own square if it is free, or else the next that is. It may be off the board. */
export const firstFree = (cursor: Cursor, taken: readonly Square[]): Cursor =>
  at(taken, cursor) ? firstFree(advance(cursor), taken) : cursor;

/** Where an arrow key leads, stopping at the edge. Other keys lead nowhere. */
export function afterArrow({ row, column }: Square, key: string): Square | undefined {
  if (!(key in ARROWS)) return;
  const inside = (index: number) => Math.max(0, Math.min(SIZE - 1, index));
  return { row: inside(row + ARROWS[key][0]), column: inside(column + ARROWS[key][1]) };
}

/** The square of the board that an element lies in. */
export function squareUnder(element: Element): Square | undefined {
  const place = element.closest<HTMLElement>("[data-column]")?.dataset;
  return place && { row: Number(place.row), column: Number(place.column) };
}

/** As a move begins: 8H runs across, and H8 down. */
export const startName = (cursor: Cursor) =>
  cursor.down ? nameOf(cursor) : `${cursor.row + 1}${COLUMNS[cursor.column]}`;

/** What `startName` wrote, in any case. */
export function cursorAt(name: string): Cursor | undefined {
  const [, before, row, after] = name.toUpperCase().match(/^([A-O]?)(\d+)([A-O]?)$/) ?? [];
  const cursor = { row: Number(row) - 1, column: COLUMNS.indexOf(before + after), down: !after };
  return isOnBoard(cursor) ? cursor : undefined;
}
