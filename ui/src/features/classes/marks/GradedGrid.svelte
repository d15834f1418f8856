<!-- @component Each pupil's share of the best in a graded game, with the way to their game. -->
<script lang="ts">
  import type { PupilRow, Report } from "../../../api/schema";
  import { gameAddress } from "../../../lib/browser/router.svelte";
  import PupilGrid from "./PupilGrid.svelte";
  import ScoreCell from "./ScoreCell.svelte";

  let { id, report }: { id: string; report: Report } = $props();
</script>

{#snippet cells(pupil: PupilRow)}
  <ScoreCell mark={pupil} isOneMark={false} />
  <td class="centred">
    {#if pupil.game}
      <a href={gameAddress(pupil.game)} title="See the game">{pupil.learned} / {pupil.answers}</a>
    {/if}
  </td>
{/snippet}

<PupilGrid {id} label="Marks" pupils={report.pupils} {cells}>
  {#snippet headings()}
    <th scope="col">% of the best</th>
    <th scope="col">Best plays found</th>
  {/snippet}
</PupilGrid>

<style>
  th {
    padding: 0 var(--space-2);
    min-width: 4.5rem;
    white-space: normal;
  }

  a {
    display: inline-block;
    min-height: 1.5rem;
    padding: 0 var(--space-2);
  }
</style>
