<script lang="ts">
  import type { ReviewedTurn } from "../api";
  import { VERDICTS } from "./verdicts";

  /** A `brief` mark shows only its sign. */
  let { verdict, brief = false }: { verdict: ReviewedTurn["verdict"]; brief?: boolean } = $props();
</script>

<span class={["mark", verdict]}>
  <span aria-hidden="true">{VERDICTS[verdict].sign}</span>
  <span class={{ "visually-hidden": brief }}>{VERDICTS[verdict].name}</span>
</span>

<style>
  .mark {
    position: relative;
    display: inline-flex;
    gap: 0.35em;
    justify-content: center;
    min-width: 2.1em;
    padding: 0.05em 0.55em;
    border: 1.5px solid transparent;
    border-radius: 1em;
    background: var(--table);
    color: var(--ink);
    font: 800 var(--type-xs)/1.5 var(--text);
    white-space: nowrap;
  }

  .best,
  .good {
    background: var(--tile-third);
    color: var(--tile-ink);
  }

  .inaccuracy {
    background: var(--tile-second);
    color: var(--tile-ink);
  }

  .mistake {
    border-color: var(--accent);
    background: var(--accent-wash);
    color: var(--accent);
  }

  .blunder {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
