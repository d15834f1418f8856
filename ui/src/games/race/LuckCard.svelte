<!-- @component The card that a team holds. It turns over at each `draw`. -->
<script lang="ts">
  import type { RaceTeam } from "../../api/schema";
  import { cardWords } from "./teams";

  let { card, draw }: { card: RaceTeam["card"]; draw: number } = $props();
</script>

{#key draw}
  <span class={["card", card ?? "down"]}>
    {#if card}
      {const [face, effect] = $derived(cardWords(card))}
      <strong aria-hidden="true">{face}</strong><span>{effect}</span>
    {/if}
  </span>
{/key}

<style>
  .card {
    display: flex;
    gap: 0.3em;
    align-items: center;
    justify-content: center;
    min-height: 1.9em;
    padding: 0 0.5em;
    border: 1px solid var(--tile-edge);
    border-radius: 0.9em 0.9em 0.35em 0.35em;
    background: var(--tile-second);
    color: var(--tile-ink);
    font-weight: 700;
    line-height: 1.05;
    animation: turn 0.7s ease-out;
  }

  strong {
    font: 700 1.5em / 1 var(--display);
    font-variant-numeric: lining-nums;
  }

  .blank {
    background: var(--tile);
  }

  .triple,
  .trick {
    background: var(--triple-word);
    color: var(--on-triple);
  }

  .tow {
    background: var(--triple-letter);
    color: var(--on-triple);
  }

  .down {
    border-color: var(--card-back);
    background:
      radial-gradient(circle, var(--card-pattern) 12%, transparent 16%) center / 0.6em 0.6em,
      var(--card-back);
  }

  @keyframes turn {
    from {
      transform: perspective(30rem) rotateX(180deg) scale(1.5);
    }
  }
</style>
