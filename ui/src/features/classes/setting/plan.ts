import type { AssignmentChange, NewAssignment } from "../../../api/schema";
import { dateValue } from "../../../lib/text/dates";
import type { DeckReading } from "../../words/api";

export type Aim = "week" | "learn" | "test" | "memory" | "hand";
export type Rules = Required<
  Pick<AssignmentChange, "direction" | "forgive_slips" | "tries" | "seconds" | "effects">
>;

/** Dates are as a date field holds them, or empty. */
export type Plan = Rules & { aim: Aim; opens: string; due: string; testDay: string };

/** One list of words, and by class who gets it: null for all the class. */
export type List = {
  isPasted: boolean;
  pasted: string;
  /** In place of what is pasted. A reload leaves an empty object. */
  file?: File;
  reading: DeckReading;
  deck: string;
  part: string;
  title: string;
  classes: Record<string, string[] | null>;
  /** The deck that was made of it, and from what, in case setting it then fails. */
  saved?: { name: string; from: string };
};

const [THURSDAY, FEWEST_DAYS] = [4, 2];

export function newPlan(today: Date): Plan {
  const ahead = ((THURSDAY - today.getDay() + 7 - FEWEST_DAYS) % 7) + FEWEST_DAYS;
  const after = (days: number) =>
    dateValue(new Date(today.getFullYear(), today.getMonth(), today.getDate() + days));
  const rules: Rules = {
    direction: "produce",
    forgive_slips: false,
    tries: 1,
    seconds: null,
    effects: 0,
  };
  return { aim: "week", opens: "", due: after(ahead), testDay: after(ahead + 1), ...rules };
}

export const newList = (deck?: string | null): List => ({
  isPasted: !deck,
  pasted: "",
  reading: {},
  deck: deck ?? "animals",
  part: "",
  title: "",
  classes: {},
});

export const fileOf = ({ file }: List) => (file instanceof File ? file : undefined);

/** What tells a list's words from any others. It is empty while there are none. */
export function sourceKey(list: List): string {
  const file = fileOf(list);
  return file ? `${file.name} ${file.lastModified}` : list.pasted.trim();
}

export const sourceOf = (list: List) => fileOf(list) ?? new Blob([list.pasted]);

export const startOf = (day: string) => (day ? new Date(`${day}T00:00`).toISOString() : null);
export const endOf = (day: string) => (day ? new Date(`${day}T23:59:59`).toISOString() : null);

/** The one or two assignments that a plan makes of each list. */
export function assignmentsOf(plan: Plan): Omit<NewAssignment, "deck">[] {
  const { aim, testDay, direction, forgive_slips, tries, seconds, effects } = plan;
  const dates = { opens: startOf(plan.opens), due: endOf(plan.due) };
  const learn = { goal: "learn" as const, ...dates };
  const test = { goal: "test" as const, ...dates, direction, forgive_slips, tries, seconds };
  if (aim === "week") return [learn, { ...test, opens: startOf(testDay), due: endOf(testDay) }];
  if (aim === "memory") return [{ goal: "play", game: aim, ...dates, seconds, effects }];
  return [aim === "hand" ? { goal: "play", game: aim, ...dates } : aim === "test" ? test : learn];
}
