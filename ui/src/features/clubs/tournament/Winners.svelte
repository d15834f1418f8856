<script lang="ts">
  import { signed, withHalf } from "../../../lib/numbers";
  import type { Tournament } from "./tournament";

  let { tournament }: { tournament: Tournament } = $props();
  const winners = $derived(
    tournament.page.standings.filter(({ rank, wins }) => rank === 1 && wins),
  );
</script>

{#if winners.length}
  <ul class="plain-list table row centred">
    {#each winners as { id, name, division, wins, losses, spread } (id)}
      <li class="stack space-1">
        <span class="label">{division ? `Winner of division ${division}` : "The winner"}</span>
        <strong class="figure"><bdi>{name}</bdi></strong>
        <span>{withHalf(wins)}–{withHalf(losses)}, {signed(spread)}</span>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul.table {
    gap: var(--space-4) var(--space-12);
    padding: var(--gap);
  }

  .figure {
    font-size: var(--type-2xl);
  }
</style>
