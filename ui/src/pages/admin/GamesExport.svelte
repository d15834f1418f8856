<script lang="ts">
  import { downloads } from "../../api/admin";
  import { KINDS, uiOf } from "../../games/registry";
  import { OUTCOMES } from "../history/filters";

  let { player }: { player: string | null } = $props();
  let kind = $state("");
  let outcome = $state("");
</script>

<section class="panel stack" aria-labelledby="export">
  <h2 id="export">Export</h2>
  <label class="field">
    Games to export
    <select bind:value={kind}>
      <option value="">All games</option>
      {#each KINDS as each}<option value={each}>{uiOf(each).title}</option>{/each}
    </select>
  </label>
  <label class="field">
    Results to export
    <select bind:value={outcome}>
      <option value="">All results</option>
      {#each Object.entries(OUTCOMES) as [value, name]}<option {value}>{name}</option>{/each}
    </select>
  </label>
  <p>
    <a class="button" href={downloads.games({ player, kind, outcome })} download>Download CSV</a>
  </p>
</section>
