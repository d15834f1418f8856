<script lang="ts">
  import { api, messageOf, request } from "../../api/client";
  import type { HistoryPage, ProgressPoint } from "../../api/schema";
  import { uiOf } from "../../games/registry";
  import BestWords from "./BestWords.svelte";
  import Chart from "./Chart.svelte";

  const ofOptimum = {
    measure: "Share of the optimum",
    goal: "the optimum",
    unit: "%",
    plot: ({ at, score, target }: ProgressPoint) => ({
      at,
      value: (100 * score) / target,
      goal: 100,
    }),
  };
  const againstPar = {
    measure: "Moves",
    goal: "par",
    unit: "",
    plot: ({ at, score, target }: ProgressPoint) => ({ at, value: score, goal: target }),
  };
  const CHARTS = { hand: ofOptimum, draw: ofOptimum, memory: againstPar };

  /** A crossword game has no optimum, so its scores are set against their own average. */
  async function crosswordScores() {
    const { games } = await request<HistoryPage>("/games?kind=crossword&limit=100");
    const scored = games.flatMap(({ created_at: at, practice, result }) =>
      practice || typeof result?.score !== "number" ? [] : { at, value: result.score },
    );
    const goal = scored.reduce((sum, { value }) => sum + value, 0) / scored.length;
    return scored.reverse().map((game) => ({ ...game, goal }));
  }
</script>

{#await Promise.all([api.progress(), crosswordScores()]) then [{ points, best_words }, scores]}
  {#if points.length || scores.length || best_words.length}
    <div>
      {#if scores.length}
        <Chart
          title={uiOf("crossword").title}
          games={scores}
          measure="Score"
          goal="your average"
          unit=""
        />
      {/if}
      {#each Object.entries(CHARTS) as [kind, { plot, ...names }]}
        {const games = $derived(points.filter((point) => point.kind === kind).map(plot))}
        {#if games.length}<Chart title={uiOf(kind).title} {games} {...names} />{/if}
      {/each}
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
