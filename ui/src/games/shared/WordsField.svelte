<!-- @component Chooses a game's word list or, `withDecks`, a deck and the side of it to hide. -->
<script module lang="ts">
  export type WordsOptions = { words?: string; deck?: string; hide?: "cue" | "response" };

  const LIST = "list:";
  const DECK = "deck:";
  const nameIn = (choice: string, prefix: string) =>
    choice.startsWith(prefix) ? choice.slice(prefix.length) : undefined;

  export function readWords(form: FormData): WordsOptions {
    const choice = String(form.get("vocabulary"));
    const hide = (form.get("hide") || undefined) as WordsOptions["hide"];
    return { words: nameIn(choice, LIST), deck: nameIn(choice, DECK), hide };
  }
</script>

<script lang="ts">
  import { messageOf } from "../../api/client";
  import { languagesOf, listDecks, listLists } from "../../features/words/api";
  import VocabularyOptions from "../../features/words/choice/VocabularyOptions.svelte";
  import { knownName } from "../../lib/text/languages";

  let { withDecks = false }: { withDecks?: boolean } = $props();
  let choice = $state("");
  const deck = $derived(nameIn(choice, DECK));

  const side = (which: string, language?: string) =>
    [`The ${which} side`, language && knownName(language)].filter(Boolean).join(": ");
</script>

{#await Promise.all([listLists(), withDecks ? listDecks() : []]) then [lists, decks]}
  <label class="field">
    <span>Words</span>
    <select name="vocabulary" bind:value={choice}>
      <option value="">The site's word list</option>
      <VocabularyOptions label="Word lists" entries={lists} prefix={LIST} />
      <VocabularyOptions label="Decks: find a hidden word" entries={decks} prefix={DECK} />
    </select>
  </label>
{:catch error}
  <p class="soft">{messageOf(error)}</p>
{/await}
{#if deck}
  {#await languagesOf(deck) then [cue, response]}
    <label class="field">
      <span>Hide a word from</span>
      <select name="hide">
        <option value="">The side that suits tiles</option>
        <option value="cue">{side("first", cue)}</option>
        <option value="response">{side("second", response)}</option>
      </select>
    </label>
  {/await}
{/if}
