<!-- @component Stands in for the rack while a shared device changes hands. -->
<script lang="ts">
  import Tile from "../../components/graphics/Tile.svelte";
  import { takeLostFocus } from "../../lib/browser/focus";

  /** `takesFocus` is false on arriving at the page, where nothing has had the focus yet. */
  type Props = { name: string; tileCount: number; takesFocus: boolean; onlift: () => void };
  let { name, tileCount, takesFocus, onlift }: Props = $props();
</script>

<div class="table stack centred space-2">
  <!-- Not the button, which the Enter that made the last play might press too. -->
  <h2 tabindex="-1" {@attach takesFocus && takeLostFocus}>Pass the device to {name}</h2>
  <div class="backs">
    {#each { length: tileCount }}<Tile letter="" />{/each}
  </div>
  <button class="button primary" onclick={onlift}>
    Show {name}’s tiles
  </button>
</div>

<style>
  .table {
    padding: var(--space-3);
    border-radius: 0.875rem;
  }

  h2 {
    font-size: var(--type-l);
  }

  .backs {
    --tile-size: 1.75rem;
    display: flex;
    gap: var(--space-1);
    justify-content: center;
    padding-bottom: var(--space-1);
  }
</style>
