<!-- @component A game at a glance: its board once that has tiles, or else its picture. -->
<script lang="ts">
  import type { OpenGame } from "../../api/schema";
  import { uiOf } from "../../games/registry";

  let { game }: { game: OpenGame } = $props();
  const size = $derived(game.sketch.length);

  const squares = (mark: string) =>
    game.sketch
      .flatMap((row, y) =>
        [...row].map((each, x) => (each === mark ? `M${x} ${y}h.9v.9h-.9z` : "")),
      )
      .join("");
</script>

<span aria-hidden="true">
  {#if game.sketch.some((row) => /[#*]/.test(row))}
    <svg viewBox="-0.6 -0.6 {size + 1.1} {size + 1.1}">
      <path class="empty" d={squares(".")} />
      <path class="old" d={squares("#")} />
      <path class="new" d={squares("*")} />
    </svg>
  {:else}
    {const { Picture } = $derived(uiOf(game.kind))}
    <span class="picture"><Picture /></span>
  {/if}
</span>

<style>
  [aria-hidden] {
    display: grid;
    flex: none;
    place-content: center;
    width: 4rem;
    height: 4rem;
    overflow: hidden;
    border-radius: 0.5rem;
    background: var(--table);
  }

  svg {
    width: 4rem;
  }

  .picture {
    display: grid;
    place-content: center;
    width: 16rem;
    scale: 0.3;
  }

  .empty {
    fill: var(--square);
  }

  .old {
    fill: var(--ink-soft);
  }

  .new {
    fill: var(--accent);
  }
</style>
