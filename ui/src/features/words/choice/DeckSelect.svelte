<script lang="ts">
  import { createQuery } from "@tanstack/svelte-query";
  import { decks } from "../api";
  import VocabularyOptions from "./VocabularyOptions.svelte";

  let { deck = $bindable("animals") }: { deck?: string } = $props();

  const listed = createQuery(decks.allQuery);
  const all = $derived(listed.data?.decks);
</script>

{#if all}
  <label class="field">
    <span>Deck</span>
    <select name="deck" bind:value={deck}>
      <VocabularyOptions label="Your decks" entries={all.filter(({ yours }) => yours)} />
      <VocabularyOptions label="The site's decks" entries={all.filter(({ yours }) => !yours)} />
    </select>
  </label>
{:else if listed.error}
  <p class="soft">{listed.error.message}</p>
{/if}
