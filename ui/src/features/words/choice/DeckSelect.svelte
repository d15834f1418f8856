<script lang="ts">
  import { messageOf } from "../../../api/client";
  import { listDecks } from "../api";
  import VocabularyOptions from "./VocabularyOptions.svelte";

  let { deck = $bindable("animals") }: { deck?: string } = $props();
</script>

{#await listDecks() then decks}
  <label class="field">
    <span>Deck</span>
    <select name="deck" bind:value={deck}>
      <VocabularyOptions label="Your decks" entries={decks.filter(({ yours }) => yours)} />
      <VocabularyOptions label="The site's decks" entries={decks.filter(({ yours }) => !yours)} />
    </select>
  </label>
{:catch error}
  <p class="soft">{messageOf(error)}</p>
{/await}
