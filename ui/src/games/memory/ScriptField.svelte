<!-- @component The choice of script, for a deck that has Japanese. -->
<script lang="ts">
  import { languagesOf } from "../../features/words/api";
  import { script, SCRIPTS } from "../../components/phrases/japanese-script.svelte";
  import { isJapanese } from "../../lib/text/languages";

  let { deck }: { deck: string } = $props();
</script>

{#await languagesOf(deck) then languages}
  {#if languages.some(isJapanese)}
    <label class="field">
      <span>Write Japanese in</span>
      <select name="script" bind:value={script.value}>
        {#each Object.entries(SCRIPTS) as [value, name]}<option {value}>{name}</option>{/each}
      </select>
    </label>
  {/if}
{/await}
