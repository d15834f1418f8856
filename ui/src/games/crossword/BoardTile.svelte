<!-- @component A tile that fills its square. Each look differs in shape as well as in colour. -->
<script module lang="ts">
  export type Look = "plain" | "marked" | "pending" | "lifted" | "suggested";
</script>

<script lang="ts">
  import type { RackTile } from "../../api/schema";
  import { capital } from "../../lib/text/letters";

  let { tile, look = "plain" }: { tile: RackTile; look?: Look } = $props();
</script>

<span
  class={["tile", look, { blank: tile.blank, long: tile.letter.length > 1 }]}
  aria-hidden="true"
>
  <span class="letter">{capital(tile.letter)}</span>
  {#if !tile.blank}<span class="value">{tile.value}</span>{/if}
</span>

<style>
  .tile {
    position: absolute;
    inset: 0.02em 0.02em 0.07em;
    display: grid;
    place-items: center;
    border-radius: 0.3em 0.3em 0.11em 0.11em;
    background: var(--tile);
    box-shadow:
      0 0.06em 0 var(--tile-edge),
      0 0.07em 0.08em var(--shade);
    color: var(--tile-ink);
    font: 600 var(--square-size) / 1 var(--display);
  }

  .letter {
    margin-right: 0.1em;
    font-size: 0.63em;
  }

  .long .letter {
    font-size: 0.44em;
    letter-spacing: -0.04em;
    white-space: nowrap;
  }

  .blank .letter {
    display: grid;
    place-items: center;
    min-width: 1.5em;
    height: 1.5em;
    margin: 0;
    border: 1px solid;
    border-radius: 1em;
    font-size: 0.5em;
  }

  .value {
    position: absolute;
    right: 0.16em;
    bottom: 0.12em;
    font: 800 0.26em / 1 var(--text);
    letter-spacing: -0.06em;
  }

  .marked {
    z-index: 1;
    background: var(--tile-second);
    box-shadow:
      0 0 0 max(1px, 0.035em) var(--tile-mark),
      0 0.07em 0 max(1px, 0.035em) var(--tile-mark);
    animation: land 0.35s ease-out;
  }

  .pending,
  .lifted {
    background: var(--accent);
    box-shadow: 0 0.1em 0.12em var(--shade);
    color: var(--on-accent);
    translate: 0 -0.03em;
  }

  .lifted {
    z-index: 2;
    outline: 2px solid var(--ink);
    outline-offset: 1px;
    scale: 1.2;
  }

  .suggested {
    outline: 2px dashed var(--tile-ink);
    outline-offset: -2px;
    background: var(--tile-third);
    box-shadow: none;
  }

  @keyframes land {
    from {
      scale: 1.3;
    }
  }
</style>
