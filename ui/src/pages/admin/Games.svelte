<script lang="ts">
  import { admin } from "../../api/admin";
  import GameList from "../history/GameList.svelte";
  import GamesExport from "./GamesExport.svelte";

  const playerInAddress = () => new URLSearchParams(location.search).get("player");
  let player = $state(playerInAddress());
  const reread = () => (player = playerInAddress());
</script>

<!-- The router follows a link first, but tells only of a new path. -->
<svelte:window onpopstate={reread} onclick={reread} />

<div class="table-and-sheet">
  <section class="panel stack" aria-labelledby="games">
    <div class="row heading">
      <h2 id="games">{player ? "One player's games" : "Everyone's games"}</h2>
      {#if player}<a href="/admin/games">See everyone's</a>{/if}
    </div>
    {#key player}<GameList path={admin.gamesPath(player)} />{/key}
  </section>
  <GamesExport {player} />
</div>
