import type { ClassPage } from "../../../api/schema";
import { byName } from "../../../lib/text/languages";

export const pupilsOf = (page?: ClassPage) =>
  byName(page?.members.filter(({ role }) => role === "pupil") ?? []);

/** Each group, with its pupils' ids. */
export function groupsOf(page?: ClassPage): { name: string; ids: string[] }[] {
  const pupils = pupilsOf(page);
  const idsIn = (name: string) =>
    pupils.filter((it) => it.groups.includes(name)).map(({ id }) => id);
  const names = new Set(pupils.flatMap(({ groups }) => groups));
  return byName([...names].map((name) => ({ name, ids: idsIn(name) })));
}
