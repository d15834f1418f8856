<!-- @component A word laid loosely in tiles, as a picture. -->
<script lang="ts">
  import Tile from "../../components/graphics/Tile.svelte";

  let { letters }: { letters: string[] } = $props();
</script>

<div aria-hidden="true">
  {#each letters as letter}<span><Tile {letter} /></span>{/each}
</div>

<style>
  div {
    --tile-size: clamp(2.5rem, 6vw, 3.25rem);
    display: flex;
    gap: var(--space-2);
    justify-content: center;
    padding: var(--space-1) 0 var(--space-2);
  }

  span:nth-child(odd) {
    rotate: -4deg;
  }

  span:nth-child(even) {
    rotate: 3deg;
    translate: 0 -0.25rem;
  }
</style>
