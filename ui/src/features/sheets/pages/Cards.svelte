<!-- @component Each page of fronts is followed by its backs, with every row the other way round. -->
<script lang="ts">
  import { inGroups } from "../../../lib/numbers";
  import Fitted from "../Fitted.svelte";
  import type { SheetProps } from "../kinds";
  import Paper from "../Paper.svelte";

  let { sheet }: SheetProps = $props();
</script>

{#each inGroups(sheet.entries, 12) as entries}
  <Paper credit={sheet.credit}>
    <ul class="plain-list fronts">
      {#each entries as { word }}<li><Fitted phrase={word} ems={12} largest={2.4} /></li>{/each}
    </ul>
  </Paper>
  <Paper>
    <ul class="plain-list backs">
      {#each entries as { clue }}<li><Fitted phrase={clue} ems={12} largest={1.8} /></li>{/each}
    </ul>
  </Paper>
{/each}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(3, 14em);
    grid-auto-rows: 13.8em;
    justify-content: center;
  }

  li {
    display: grid;
    place-items: center;
    padding: 0.8em;
    overflow: hidden;
    direction: ltr;
  }

  /* Only the fronts have lines, as no printer puts the two sides exactly together. */
  .fronts li {
    border: 0.04em dashed;
  }

  .backs {
    direction: rtl;
  }
</style>
