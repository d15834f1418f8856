<script lang="ts">
  import Tile from "../../components/graphics/Tile.svelte";

  const fan = Object.entries({ w: 4, o: 1, r: 1, d: 2, s: 1 });
</script>

<div>
  {#each fan as [letter, value], place}
    <span style:rotate="{(place - 2) * 7}deg" style:translate="0 {(place - 2) ** 2 * 4 - 8}px">
      <Tile {letter} {value} look={place === 2 ? "chosen" : "plain"} />
    </span>
  {/each}
</div>

<style>
  div {
    --tile-size: 3.125rem;
    display: flex;
    gap: var(--space-2);
  }
</style>
