/** The whole numbers from `first` to `last`, both included. */
export const upTo = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);
