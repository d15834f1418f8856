<!-- @component A tile set: each tile with its value, and under it how many there are. -->
<script lang="ts">
  import type { NamedTiles } from "../../api/schema";
  import Tile from "../../components/graphics/Tile.svelte";

  let { tiles }: { tiles: NamedTiles } = $props();
</script>

<ul class="plain-list table" aria-label="Tiles">
  {#each tiles.letters as letter, at}
    <li>
      <span lang={tiles.language}><Tile {letter} value={tiles.values[at]} /></span>
      <span class="visually-hidden">
        <span lang={tiles.language}>{letter}</span>, worth {tiles.values[at]},
      </span>
      <small class="soft">×{tiles.counts[at]}</small>
    </li>
  {/each}
</ul>

<style>
  ul {
    --tile-size: 2.25rem;
    display: grid;
    grid-template-columns: repeat(auto-fill, var(--tile-size));
    gap: var(--space-2);
    justify-content: center;
    padding: var(--space-4) var(--space-2) var(--space-2);
    border-radius: 0.875rem;
  }

  li {
    position: relative;
    display: grid;
    gap: var(--space-1);
    text-align: center;
  }

  small {
    font-size: var(--type-xs);
  }
</style>
