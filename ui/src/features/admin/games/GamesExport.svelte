<script lang="ts">
  import Select from "../../../components/forms/Select.svelte";
  import type { GameFilters } from "../../history/api";
  import { GAME_OPTIONS, OUTCOME_OPTIONS } from "../../history/filters";
  import { admin } from "../api";

  let { player }: { player: string | null } = $props();
  let kind = $state("");
  let outcome = $state("");
  const games: [string, string][] = [["", "All games"], ...GAME_OPTIONS];
  const outcomes: [string, string][] = [["", "All results"], ...OUTCOME_OPTIONS];
</script>

<section class="panel stack" aria-labelledby="export">
  <h2 id="export">Export</h2>
  <Select label="Games to export" bind:value={kind} options={games} />
  <Select label="Results to export" bind:value={outcome} options={outcomes} />
  <p>
    <a class="button" href={admin.gamesUrl({ player, kind, outcome } as GameFilters)} download>
      Download CSV
    </a>
  </p>
</section>
