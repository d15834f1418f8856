<script lang="ts">
  import { encode } from "uqr";

  let { text, label }: { text: string; label: string } = $props();
  const { size, data } = $derived(encode(text, { ecc: "M", border: 4 }));
  const squares = $derived(
    data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join(""),
  );
</script>

<svg viewBox="0 0 {size} {size}" role="img" aria-label={label} shape-rendering="crispEdges">
  <path d={squares} />
</svg>

<style>
  /* A tile's colours are dark on light in both themes, as scanners need. */
  svg {
    width: min(100%, 16rem);
    margin: 0 auto;
    border-radius: 0.75rem;
    background: var(--tile);
    fill: var(--tile-ink);
  }
</style>
