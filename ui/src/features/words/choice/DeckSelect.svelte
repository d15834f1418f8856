<script lang="ts">
  import { createQuery } from "@tanstack/svelte-query";
  import { untrack } from "svelte";
  import { decks } from "../api";
  import VocabularyOptions from "./VocabularyOptions.svelte";

  let { deck = $bindable("animals") }: { deck?: string } = $props();

  const listed = createQuery(decks.allQuery);
  const all = $derived(listed.data?.decks);
  // A colleague's deck is in no list of this player's.
  const first = untrack(() => deck);
  const linked = createQuery(() => ({
    ...decks.pageQuery(first),
    enabled: !!all && !all.some(({ name }) => name === first),
  }));
</script>

{#if all}
  <label class="field">
    <span>Deck</span>
    <select name="deck" bind:value={deck}>
      {#if linked.data}<option value={first}>{linked.data.title}</option>{/if}
      <VocabularyOptions label="Your decks" entries={all.filter(({ yours }) => yours)} />
      <VocabularyOptions label="The site's decks" entries={all.filter(({ yours }) => !yours)} />
    </select>
  </label>
{:else if listed.error}
  <p class="soft">{listed.error.message}</p>
{/if}
