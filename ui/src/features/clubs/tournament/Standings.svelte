<script lang="ts">
  import { ratingOf, signed, withHalf } from "../../../lib/numbers";
  import type { Tournament } from "./tournament";

  let { tournament }: { tournament: Tournament } = $props();
  const { divisions, standings, you, rated } = $derived(tournament.page);
  const hasBegun = $derived(standings.some(({ wins }) => wins));
  const id = $props.id();
</script>

<section class="panel stack space-3" aria-labelledby={id}>
  <h2 {id}>Standings</h2>
  {#each divisions as division (division)}
    <table class="ranking">
      {#if division}<caption class="label">Division {division}</caption>{/if}
      <thead class="label">
        <tr>
          <th scope="col"><span class="visually-hidden">Place</span></th>
          <th scope="col" class="name">Player</th>
          <th scope="col">Wins</th>
          <th scope="col">Spread</th>
          {#if rated}<th scope="col" class="rating">Rating</th>{/if}
        </tr>
      </thead>
      <tbody>
        {#each standings.filter((it) => it.division === division) as player (player.id)}
          <tr class={{ yours: player.id === you }}>
            <td class="soft">{hasBegun ? player.rank : ""}</td>
            <th scope="row" class="name">
              <bdi>{player.name}</bdi>
              {#if player.status === "left"}<span class="label">Has left</span>{/if}
            </th>
            <td>
              <strong>{withHalf(player.wins)}</strong><span class="soft">
                –{withHalf(player.losses)}
              </span>
            </td>
            <td>{signed(player.spread)}</td>
            {#if rated}<td class="soft rating">{ratingOf(player)}</td>{/if}
          </tr>
        {/each}
      </tbody>
    </table>
  {/each}
</section>

<style>
  section {
    container-type: inline-size;
  }

  caption {
    text-align: start;
  }

  /* Names need the room more. */
  @container (max-width: 22em) {
    .rating {
      display: none;
    }
  }
</style>
