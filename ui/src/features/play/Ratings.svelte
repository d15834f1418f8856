<!-- @component Says that a game is rated, and after it how the ratings have moved. -->
<script lang="ts">
  import { createQuery } from "@tanstack/svelte-query";
  import type { Game, GameRatings } from "../../api/schema";
  import { session } from "../../api/session.svelte";
  import { seatName } from "../../games/shared/seats";
  import { profileAddress } from "../../lib/browser/router.svelte";
  import { ratingOf, signed } from "../../lib/numbers";
  import { games } from "./api";

  const [AGAIN_MS, MOST_TRIES] = [700, 10];

  let { game }: { game: Game } = $props();
  const { id, over } = $derived(game);
  const untilChanged = ({ state }: { state: { data?: GameRatings; dataUpdateCount: number } }) =>
    state.data?.seats[0]?.change === null && state.dataUpdateCount < MOST_TRIES && AGAIN_MS;
  const ratings = createQuery(() => ({
    ...games.ratingsQuery(id),
    // They are worked out a moment after the last move.
    refetchInterval: over && untilChanged,
  }));
</script>

{#if ratings.data?.seats.length}
  <p class="row centred soft" role="status">
    <a href={profileAddress(session.player!.id)}>Rated</a>
    {#each ratings.data.seats as seat, place}
      <span>
        <bdi>{seatName(game, place)}</bdi>
        {ratingOf(seat)}
        {#if seat.change !== null}<strong>{signed(seat.change)}</strong>{/if}
      </span>
    {/each}
  </p>
{/if}

<style>
  p {
    column-gap: var(--space-4);
  }
</style>
