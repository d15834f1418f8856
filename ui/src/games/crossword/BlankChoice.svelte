<script lang="ts">
  import type { TileSet } from "../../api/schema";
  import ChoiceDialog from "../../components/dialogs/ChoiceDialog.svelte";
  import Tile from "../../components/graphics/Tile.svelte";
  import { capital } from "../../lib/text/letters";

  let { tiles, onanswer }: { tiles: TileSet; onanswer: (letter?: string) => void } = $props();
  const buttons: Record<string, HTMLElement> = $state({});

  // A key only moves the focus, as C may be the start of CH.
  const onkeydown = ({ key }: KeyboardEvent) =>
    tiles.letters.includes(key.toLowerCase()) && buttons[key.toLowerCase()].focus();
</script>

<ChoiceDialog title="Choose the blank's letter" {onanswer}>
  {#snippet children(choose)}
    <div lang={tiles.language}>
      {#each tiles.letters as letter}
        <button
          aria-label={capital(letter)}
          bind:this={buttons[letter]}
          onclick={() => choose(letter)}
          {onkeydown}
        >
          <Tile {letter} />
        </button>
      {/each}
    </div>
  {/snippet}
</ChoiceDialog>

<style>
  div {
    --tile-size: 2.5rem;
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3) var(--space-2);
  }

  button {
    padding: 0;
    border: 0;
    border-radius: 0.6rem;
    background: none;
  }
</style>
