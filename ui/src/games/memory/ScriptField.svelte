<!-- @component The choice of script, for a deck that has Japanese. -->
<script lang="ts">
  import { isJapanese, languagesOf } from "../languages";
  import { script, SCRIPTS } from "./script.svelte";

  let { deck }: { deck: string } = $props();
</script>

{#await languagesOf(deck) then languages}
  {#if languages.some(isJapanese)}
    <label class="field">
      Write Japanese in
      <select name="script" bind:value={script.value}>
        {#each Object.entries(SCRIPTS) as [value, name]}<option {value}>{name}</option>{/each}
      </select>
    </label>
  {/if}
{/await}
