<!-- @component Moves through the turns, by button or by arrow key. -->
<script lang="ts">
  import Icon from "../../../components/graphics/Icon.svelte";
  import { router } from "../../../lib/browser/router.svelte";
  import type { ReviewedTurn } from "../api";

  type Props = { turn: ReviewedTurn; last: number; mistakes: ReviewedTurn[] };
  let { turn, last, mistakes }: Props = $props();

  const show = (number: number) => router.amend(`?turn=${Math.max(1, Math.min(last, number))}`);
  const nextMistake = $derived(
    mistakes.find(({ number }) => number > turn.number) ?? mistakes.at(0),
  );

  function onkeydown(event: KeyboardEvent) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const modified = event.altKey || event.metaKey || event.ctrlKey;
    if (!step || modified || (event.target as Element).closest("dialog, textarea")) return;
    event.preventDefault();
    show(turn.number + step);
  }
</script>

<svelte:window {onkeydown} />

<nav class="row" aria-label="Turns">
  <button class="button" aria-label="Previous turn" onclick={() => show(turn.number - 1)}>
    <Icon name="back" />
  </button>
  <p role="status">Turn {turn.number} of {last}</p>
  <button class="button" aria-label="Next turn" onclick={() => show(turn.number + 1)}>
    <Icon name="forward" />
  </button>
  {#if nextMistake}
    <button class="button quiet" onclick={() => show(nextMistake.number)}>Next mistake</button>
  {/if}
</nav>

<style>
  nav {
    gap: var(--space-half);
    font-size: var(--type-s);
  }

  [aria-label].button {
    width: 2.875rem;
    padding: 0;
  }

  .quiet {
    margin-left: auto;
  }

  p {
    min-width: 6.75rem;
    font-weight: 700;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
</style>
