/** Places on the board, in percent of its width. */

const CROWDED = 28;

export type Point = { x: number; y: number };

function around(id: number, count: number, radius: number): Point {
  const angle = (2 * Math.PI * (id - 1)) / count;
  return { x: 50 + radius * Math.sin(angle), y: 50 - radius * Math.cos(angle) };
}

/** Lines end on one true circle. On a crowded board the letters stand outside it, in two rings. */
export function layout(count: number) {
  const crowded = count > CROWDED;
  const size = crowded ? 7.5 : Math.min(15, 225 / count);
  const radius = crowded ? 32.5 : 48.5 - size / 2;
  return {
    size,
    radius,
    anchor: (id: number) => around(id, count, radius),
    letter: (id: number) => around(id, count, crowded ? (id % 2 ? 38 : 45.8) : radius),
  };
}

export const nameOf = (letters: string, id: number) => `${letters[id - 1].toUpperCase()}${id}`;

export const lineName = (letters: string, [one, other]: number[]) =>
  `${nameOf(letters, one)} to ${nameOf(letters, other)}`;
