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
  <td class="centred">{pupil.begun ? `${pupil.learned} / ${pupil.answers}` : ""}</td>
  <td>
    {#if pupil.game}<a href={gameAddress(pupil.game)}>See the game</a>{/if}
  </td>
{/snippet}

<PupilGrid {id} label="Marks" pupils={report.pupils} {cells}>
  {#snippet headings()}
    <th scope="col">% of the best</th>
    <th scope="col">Best plays found</th>
    <th scope="col">Game</th>
  {/snippet}
</PupilGrid>

<style>
  th {
    padding: 0 var(--space-2);
    white-space: normal;
  }

  a {
    padding: 0 var(--space-2);
  }
</style>
