<!-- @component What the review makes of one move, and how sure it is. -->
<script lang="ts">
  import type { ReviewedTurn } from "../../../api/crossword";
  import VerdictMark from "./VerdictMark.svelte";
  import { tenths } from "./verdicts";

  type Props = { turn: ReviewedTurn; withdrawn?: boolean; lacksList?: boolean };
  let { turn, withdrawn = false, lacksList = false }: Props = $props();
  const { verdict, loss, exact, phonies, best, missed_bingo } = $derived(turn);
</script>

<div class="stack" style:--space="0.3rem">
  <p>
    <VerdictMark {verdict} />
    {#if loss !== null}
      <strong>{loss ? `${tenths(loss)} equity lost.` : "No equity lost."}</strong>
      <span class="soft">{exact ? "Exact: searched to the end." : "An estimate."}</span>
    {:else if best.length}
      <span class="soft">This move could not be valued beside the others.</span>
    {:else if lacksList}
      <span class="soft">
        No word list had this record’s tiles. Add one under Words, and import the record with it.
      </span>
    {:else}
      <span class="soft">The record lacks the whole rack, or the tiles exchanged.</span>
    {/if}
  </p>
  {#if phonies.length}
    <p>
      Not in the word list: <strong>{phonies.join(", ").toUpperCase()}</strong>.
      {withdrawn ? "It was challenged off, so it counts as a pass." : "It stayed on the board."}
    </p>
  {:else if withdrawn}
    <p>It was challenged off, so it counts as a pass.</p>
  {/if}
  {#if missed_bingo}<p>A seven-tile play was there.</p>{/if}
</div>

<style>
  p {
    font-size: 0.9375rem;
  }
</style>
