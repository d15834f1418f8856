<!-- @component One mark. Its colour follows the score, which it also says. -->
<script lang="ts">
  import type { Score } from "../../../api/schema";

  const [GOOD, FAIR] = [0.8, 0.5];
  type Props = { mark: Score | null; isOneMark: boolean; withOutOf?: boolean };
  let { mark, isOneMark, withOutOf }: Props = $props();
  const share = $derived(mark ? mark.score / (mark.out_of || 1) : 0);
</script>

<td class={mark?.done ? (share >= GOOD ? "good" : share >= FAIR ? "fair" : "poor") : "soft"}>
  {#if !mark}
    <span class="visually-hidden">Not set for them</span>
  {:else if !mark.begun}
    <span aria-hidden="true">·</span><span class="visually-hidden">Not begun</span>
  {:else if mark.done}
    {isOneMark ? "✓" : withOutOf ? `${mark.score}/${mark.out_of}` : mark.score}
  {:else}
    {isOneMark ? "" : mark.score}…<span class="visually-hidden">Not finished</span>
  {/if}
  {#if mark && mark.first_score !== null}<small>(first try: {mark.first_score})</small>{/if}
  {#if mark?.late}<small>Late</small>{/if}
</td>

<style>
  td {
    padding: var(--space-1) var(--space-2);
    border-radius: 0.3rem;
    font-variant-numeric: tabular-nums;
    font-weight: 700;
    text-align: center;
    white-space: nowrap;
  }

  small {
    display: block;
    line-height: 1;
    font-weight: 400;
  }

  .good {
    background: var(--tile-third);
    color: var(--tile-ink);
  }

  .fair {
    background: var(--tile-second);
    color: var(--tile-ink);
  }

  .poor {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
