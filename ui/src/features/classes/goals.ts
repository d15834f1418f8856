import type { AssignmentTerms, OwnAssignment } from "../../api/schema";
import { studyAddress } from "../../lib/browser/router.svelte";

export const learningAddress = ({ deck, id }: OwnAssignment) =>
  `${studyAddress(deck!)}?assignment=${id}`;

/** What kind of work it is, in a word or two. */
export function goalName({
  goal,
  direction,
}: Pick<AssignmentTerms, "goal"> & Partial<Pick<AssignmentTerms, "direction">>): string {
  if (goal === "test") return direction === "dictation" ? "A dictation" : "A test";
  return goal === "learn" ? "Words to learn" : goal === "play" ? "A game" : "A round";
}
