import { Refusal } from "../../api/client";
import type { DrawView, HandView } from "../../api/schema";
import { listDecks, listLists } from "../../api/words";
import { languagesOf } from "../languages";
import type { WordsOptions } from "../WordsField.svelte";

/** The options that give a finished game's list or deck again. A view names it by its title. */
export async function wordsLike({ vocabulary, clue }: HandView | DrawView): Promise<WordsOptions> {
  if (vocabulary === null) return {};
  const entries = await (clue ? listDecks() : listLists());
  const titled = entries.filter(({ title }) => title === vocabulary);
  const name = (titled.find(({ yours }) => yours) ?? titled[0])?.name;
  if (!name) {
    throw new Refusal(404, "not_found", `Open the link to “${vocabulary}” to play it again.`);
  }
  if (!clue) return { words: name };
  const [cue] = await languagesOf(name);
  return { deck: name, hide: clue.answer?.language === cue ? "cue" : "response" };
}
