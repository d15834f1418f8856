<script lang="ts">
  import { flip } from "svelte/animate";
  import type { RoundGame } from "../../api/schema";
  import CountUp from "../../components/graphics/CountUp.svelte";
  import { motion } from "../../lib/browser/motion";

  let { game }: { game: RoundGame } = $props();
</script>

<ol class="plain-list" aria-label="Leaders">
  {#each game.view.leaders ?? [] as { seat, score, place } (seat)}
    <li animate:flip={{ duration: motion(500) }} class={{ first: place === 1 && score }}>
      <span>{place}</span><bdi>{game.seats[seat]?.name}</bdi><strong>
        <CountUp value={score} />
      </strong>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    gap: 0.25em;
    align-content: center;
    font-size: clamp(var(--type-xs), min(2.6vw, 4.5svh), var(--type-2xl));
  }

  li {
    display: grid;
    grid-template-columns: 1.5ch minmax(0, 1fr) auto;
    gap: 0.6em;
    padding: 0.2em 0.7em;
    border-radius: 0.6em;
    background: var(--card);
    font-weight: 700;
  }

  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .first {
    background: var(--tile-second);
    color: var(--tile-ink);
  }
</style>
