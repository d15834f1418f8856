<!-- @component Numbered words beside their meanings. A test's paper leaves the words out. -->
<script lang="ts">
  import type { SheetEntry } from "../../api/schema";
  import Printed from "./Printed.svelte";

  type Side = "word" | "meaning" | "clue" | "blank";
  let { entries, columns }: { entries: SheetEntry[]; columns: [Side, string][] } = $props();
</script>

<table class={{ roomy: columns.some(([side]) => side === "blank") }}>
  <thead>
    <tr>
      <td class="number"></td>
      {#each columns as [, heading]}<th scope="col">{heading}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each entries as entry, at}
      <tr>
        <td>{at + 1}</td>
        {#each columns as [side]}
          <td class={side}>
            {#if side !== "blank"}<Printed phrase={entry[side]} />{/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  .roomy tbody tr {
    height: 2.55em;
  }

  .word {
    font-weight: 700;
  }

  .blank {
    border-left: var(--rule);
  }
</style>
