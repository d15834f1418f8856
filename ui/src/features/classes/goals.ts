import type { AssignmentTerms } from "../../api/schema";

/** What kind of work it is, in a word or two. */
export function goalName({
  goal,
  direction,
}: Pick<AssignmentTerms, "goal"> & Partial<Pick<AssignmentTerms, "direction">>): string {
  if (goal === "test") return direction === "dictation" ? "A dictation" : "A test";
  return goal === "learn" ? "Words to learn" : goal === "play" ? "A game" : "A round";
}
