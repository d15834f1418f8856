<!-- @component What the review makes of one move, and how sure it is. -->
<script lang="ts">
  import type { ReviewedTurn } from "../api";
  import { plain } from "../tiles";
  import { moveName } from "./turns";
  import VerdictMark from "./VerdictMark.svelte";
  import { percent, tenths } from "./verdicts";

  type Props = { turn: ReviewedTurn; withdrawn?: boolean; lacksList?: boolean; explains?: boolean };
  let { turn, withdrawn = false, lacksList = false, explains = false }: Props = $props();
  const { verdict, loss, exact, phonies, best, missed_bingo, win_loss, reason } = $derived(turn);

  const why = $derived.by(() => {
    if (!reason || !explains) return "";
    const [move, points, leave] = [moveName(best[0]), turn.reason_points, plain(best[0].leave)];
    return {
      wins: `${move} changes the result: it ends the game ${points} better.`,
      ending: `${move} ends the game ${points} better.`,
      score: `${move} scores ${points} more.`,
      leave: `${move} keeps better tiles (${leave || "–"}), worth about ${points} more in later turns.`,
      board: `${move} leaves a board that suits you, worth about ${points} over the next turns.`,
      odds: `${move} is no better on points, but wins more often from this score.`,
    }[reason];
  });
</script>

<div class="stack space-1">
  <p>
    <VerdictMark {verdict} />
    {#if loss !== null}
      {#if win_loss && verdict !== "best"}<strong>
          {percent(win_loss)} less chance of winning.
        </strong>{/if}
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
  {#if why}<p>{why}</p>{/if}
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
    font-size: var(--type-s);
  }
</style>
