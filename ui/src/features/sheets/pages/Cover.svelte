<script lang="ts">
  import type { SheetProps } from "../kinds";
  import Paper from "../Paper.svelte";
  import Printed from "../Printed.svelte";

  let { sheet, title }: SheetProps = $props();
  const TRIES = [1, 2, 3];
</script>

<Paper {title} label="Look, cover, write, check" credit={sheet.credit} isNamed>
  <table>
    <thead>
      <tr>
        <th scope="col" class="first">Look, say, and cover</th>
        {#each TRIES as number}<th scope="col">Try {number}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each sheet.entries as { word, meaning }}
        <tr>
          <td>
            <strong><Printed phrase={word} /></strong>
            <small><Printed phrase={meaning} /></small>
          </td>
          {#each TRIES as _}<td class="try"><span></span></td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</Paper>

<style>
  .first {
    width: 28%;
  }

  strong {
    font-size: 1.15em;
  }

  small {
    display: block;
    font-size: 0.75em;
  }

  .try {
    height: 3.4em;
    border-left: var(--rule);
    vertical-align: bottom;
  }

  span {
    display: block;
    width: 0.8em;
    height: 0.8em;
    margin-left: auto;
    border: var(--rule);
  }
</style>
