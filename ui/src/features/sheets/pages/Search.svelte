<script lang="ts">
  import Grid from "../Grid.svelte";
  import type { SheetProps } from "../kinds";
  import LeftOut from "../LeftOut.svelte";
  import Paper from "../Paper.svelte";
  import Printed from "../Printed.svelte";

  let { sheet, title }: SheetProps = $props();
  const grid = $derived(sheet.grid!);
  const { language } = $derived(sheet.entries[0].word);
  const hidden = $derived(grid.placed.map(({ entry }) => sheet.entries[entry]));
</script>

{#if grid.left_out.length}<div class="not-printed"><LeftOut {sheet} /></div>{/if}
{#each hidden.length ? [false, true] : [] as isKey}
  <Paper {title} label={isKey ? "Key" : "Word search"} credit={sheet.credit} isNamed={!isKey}>
    <Grid {grid} {language} high={hidden.length > 20 ? 32 : 36} {isKey} />
    {#if isKey}
      <LeftOut {sheet} />
    {:else}
      <ul class="plain-list">
        {#each hidden as { word, meaning, is_spelling }}
          <li>
            <strong><Printed phrase={{ ...word, picture: null }} /></strong>
            {#if !is_spelling && hidden.length <= 20}<small>
                <Printed phrase={meaning} />
              </small>{/if}
          </li>
        {/each}
      </ul>
    {/if}
  </Paper>
{/each}

<style>
  ul {
    --picture: 1.8em;
    columns: 3;
  }

  li {
    padding-bottom: 0.2em;
  }
</style>
