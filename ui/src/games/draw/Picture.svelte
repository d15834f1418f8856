<script lang="ts">
  import Tile from "../../components/graphics/Tile.svelte";

  const word = Object.entries({ q: 10, u: 1, i: 1, z: 10 });
  const rest = Object.entries({ e: 1, n: 1, t: 1 });
</script>

<div class="row centred word">
  {#each word as [letter, value]}<Tile {letter} {value} look="chosen" />{/each}
</div>
<div class="row centred rest">
  {#each rest as [letter, value]}<Tile {letter} {value} />{/each}
</div>

<style>
  .word {
    --tile-size: 3.125rem;
    gap: var(--space-2);
    margin-top: var(--space-2);
  }

  .rest {
    --tile-size: 2.375rem;
    margin-top: var(--space-2);
  }
</style>
