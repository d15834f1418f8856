import type { DeckRow, Typed } from "../../../api/schema";

/** Rows as typed but not yet saved, by deck and item. They outlast searches, pages and conflicts. */
export const drafts = $state<Record<string, Typed>>({});

addEventListener("beforeunload", (event) => Object.keys(drafts).length && event.preventDefault());

export function typedOf({ cue, response, reading, response_reading, sentence }: DeckRow): Typed {
  return { cue, response, reading, response_reading, sentence };
}
