/** The fields of a form that differ from what it opened with, so that it undoes nobody's change. */
export const changedFrom = <T extends object>(before: T, after: T): Partial<T> =>
  Object.fromEntries(
    Object.entries(after).filter(([name, value]) => before[name as keyof T] !== value),
  ) as Partial<T>;
