<script lang="ts">
  import { flip } from "svelte/animate";
  import type { RoundGame } from "../../api/schema";
  import CountUp from "../../components/graphics/CountUp.svelte";
  import { motion } from "../../lib/browser/motion";

  import { emsFor } from "../../lib/text/fitting";

  let { game }: { game: RoundGame } = $props();
  const leaders = $derived(game.view.leaders?.filter(({ score }) => score) ?? []);
  const names = $derived(leaders.map(({ seat }) => game.seats[seat]?.name ?? ""));
</script>

<ol class="plain-list" aria-label="Leaders" style:--ems={emsFor(names, 1.4)}>
  {#each leaders as { seat, score, place } (seat)}
    <li animate:flip={{ duration: motion(500) }} class={{ first: place === 1 }}>
      <span>{place}</span><bdi>{game.seats[seat]?.name}</bdi><strong>
        <CountUp value={score} />
      </strong>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    container-type: inline-size;
    gap: 0.8svh;
    align-content: center;
  }

  li {
    display: grid;
    grid-template-columns: 1.5ch minmax(0, 1fr) auto;
    gap: 0.6em;
    padding: 0.2em 0.7em;
    border-radius: 0.6em;
    background: var(--card);
    font-size: clamp(var(--type-xs), min(100cqw / (var(--ems) + 6), 4.5svh), var(--type-3xl));
    font-weight: 700;
    line-height: 1.25;
  }

  .first {
    background: var(--tile-second);
    color: var(--tile-ink);
  }
</style>
