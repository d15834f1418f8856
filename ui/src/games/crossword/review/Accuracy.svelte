<script lang="ts">
  import type { CrosswordReview } from "../../../api/crossword";
  import type { CrosswordGame } from "../../../api/schema";
  import Bar from "../../../components/Bar.svelte";
  import { counted } from "../../../lib/wording";
  import { nameOf } from "./names";
  import { isStudied, tenths } from "./verdicts";

  let { game, review }: { game: CrosswordGame; review: CrosswordReview } = $props();
</script>

<div class="stack" style:--space="0.5rem">
  <ul class="plain-list" aria-label="Accuracy">
    {#each review.players as { accuracy, equity_lost, missed_bingos, turns_judged }, seat}
      <li class="stack" style:--space="0.3rem">
        <strong>{nameOf(game, seat)}</strong>
        {#if accuracy === null}
          <p class="soft">No turn to judge.</p>
        {:else}
          <p>
            <span class="figure">{Math.round(accuracy)}%</span> <span class="soft">accuracy</span>
          </p>
          <Bar share={accuracy / 100} accent={isStudied(game, seat)} />
          <p class="soft">
            {tenths(equity_lost)} equity lost in {counted(turns_judged, "turn")}<br />
            {counted(missed_bingos, "seven-tile play")} missed
          </p>
        {/if}
      </li>
    {/each}
  </ul>
  <p class="soft">{review.accuracy_definition}</p>
</div>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 1rem var(--gap);
  }

  .figure {
    font-size: clamp(2rem, 7vw, 2.75rem);
  }

  .soft {
    font-size: 0.875rem;
  }
</style>
