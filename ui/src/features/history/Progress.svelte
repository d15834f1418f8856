<script lang="ts">
  import { createQuery } from "@tanstack/svelte-query";
  import Empty from "../../components/states/Empty.svelte";
  import { progressQuery } from "./api";
  import BestWords from "./BestWords.svelte";
  import Chart from "../../components/graphics/Chart.svelte";

  const progress = createQuery(progressQuery);
</script>

{#if progress.data}
  {const { charts, best_words } = $derived(progress.data)}
  {#if charts.length || best_words.length}
    <div>
      {#each charts as chart}<Chart {...chart} />{/each}
      {#if best_words.length}<BestWords words={best_words} />{/if}
    </div>
  {:else}
    <Empty>Finish a game that is not practice, and your progress is charted here.</Empty>
  {/if}
{:else if progress.error}
  <p class="soft">{progress.error.message}</p>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 23rem), 1fr));
    gap: var(--space-4);
  }
</style>
