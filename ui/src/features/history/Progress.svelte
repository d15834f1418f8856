<script lang="ts">
  import { api, messageOf } from "../../api/client";
  import { KINDS, uiOf } from "../../games/registry";
  import BestWords from "./BestWords.svelte";
  import Chart from "./Chart.svelte";

  async function load() {
    const { points, best_words } = await api.progress();
    const plotting = KINDS.map(async (kind) => {
      const { title, progress } = uiOf(kind);
      const games = await progress?.plot(points.filter((point) => point.kind === kind));
      return progress && games?.length ? [{ title, games, ...progress }] : [];
    });
    return { charts: (await Promise.all(plotting)).flat(), best_words };
  }
</script>

{#await load() then { charts, best_words }}
  {#if charts.length || best_words.length}
    <div>
      {#each charts as chart}<Chart {...chart} />{/each}
      {#if best_words.length}<BestWords words={best_words} />{/if}
    </div>
  {:else}
    <p class="soft">Finish a game that is not practice, and your progress is charted here.</p>
  {/if}
{:catch error}
  <p class="soft">{messageOf(error)}</p>
{/await}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 23rem), 1fr));
    gap: 1rem;
  }
</style>
