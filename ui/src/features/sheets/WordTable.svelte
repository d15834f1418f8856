<!-- @component Numbered words beside their meanings. A test's paper leaves the words out. -->
<script lang="ts">
  import type { SheetEntry } from "../../api/schema";
  import Printed from "./Printed.svelte";

  type Side = "word" | "meaning" | "clue" | "blank";
  /** A `corner` is repeated with the headings on each page. */
  type Props = { entries: SheetEntry[]; columns: [Side, string][]; corner?: string };
  let { entries, columns, corner }: Props = $props();
</script>

<table class={{ roomy: columns.some(([side]) => side === "blank") }}>
  <thead>
    <tr>
      <td class="number word">{corner}</td>
      {#each columns as [, heading]}<th scope="col">{heading}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each entries as entry, at}
      <tr>
        <td>{at + 1}</td>
        {#each columns as [side]}
          <td class={side}>
            {#if side === "clue" && !entry.clue.text && !entry.clue.picture}<em>
                Listen, and spell the word.
              </em>
            {:else if side !== "blank"}<Printed phrase={entry[side]} />{/if}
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
