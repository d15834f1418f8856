import type { AssignmentTerms, Heading, OwnAssignment } from "../../api/schema";
import { studyAddress } from "../../lib/browser/router.svelte";

export const learningAddress = ({ deck, id }: OwnAssignment) =>
  `${studyAddress(deck!)}?assignment=${id}`;

/** What kind of work it is, in a word or two. */
export function goalName({
  goal,
  direction,
  game,
}: Pick<AssignmentTerms, "goal"> & { direction?: string; game?: string | null }): string {
  if (goal === "test") return direction === "dictation" ? "A dictation" : "A test";
  if (goal === "round") return !game ? "A live game" : game === "race" ? "A race" : "A round";
  return goal === "learn" ? "Words to learn" : "A game";
}

/** A game earns one mark for being finished, unless it is graded. */
export const isOneMark = ({ goal, graded }: Heading) => goal === "play" && !graded;
