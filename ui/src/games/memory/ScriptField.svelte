<!-- @component The choice of script, for a deck that has Japanese. -->
<script lang="ts">
  import { createQuery } from "@tanstack/svelte-query";
  import { script, SCRIPTS } from "../../components/phrases/japanese-script.svelte";
  import { decks } from "../../features/words/api";
  import { isJapanese } from "../../lib/text/languages";

  let { deck }: { deck: string } = $props();

  const page = createQuery(() => decks.pageQuery(deck));
</script>

{#if page.data && [page.data.cue_language, page.data.response_language].some(isJapanese)}
  <label class="field">
    <span>Write Japanese in</span>
    <select name="script" bind:value={script.value}>
      {#each Object.entries(SCRIPTS) as [value, name]}<option {value}>{name}</option>{/each}
    </select>
  </label>
{/if}
