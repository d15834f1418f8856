<!-- @component A team's own tile, in its colour. -->
<script lang="ts">
  import Tile from "../../components/graphics/Tile.svelte";
  import { teamName } from "./teams";

  let { team }: { team: number } = $props();
</script>

<span data-team={team}><Tile letter={teamName(team)[0]} /></span>

<style>
  span {
    --tile: var(--choice);
    --tile-ink: var(--on-triple);
    display: flex;
  }
</style>
