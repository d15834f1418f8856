<script lang="ts">
  import { router } from "../../../lib/browser/router.svelte";
  import GameList from "../../history/GameList.svelte";
  import { admin } from "../api";
  import GamesExport from "./GamesExport.svelte";

  const player = $derived(router.query.get("player"));
</script>

<div class="table-and-sheet">
  <section class="panel stack" aria-labelledby="games">
    <div class="row heading">
      <h2 id="games">{player ? "One player's games" : "Everyone's games"}</h2>
      {#if player}<a href="/admin/games">See everyone's</a>{/if}
    </div>
    {#key player}<GameList
        queryFor={(filters) => admin.gamesQuery({ ...filters, player })}
        others
      />{/key}
  </section>
  <GamesExport {player} />
</div>
