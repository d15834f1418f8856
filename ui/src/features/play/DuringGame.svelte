<script lang="ts">
  import { Action } from "../../api/action.svelte";
  import type { Game } from "../../api/schema";
  import ErrorMessage from "../../components/states/ErrorMessage.svelte";
  import type { Play } from "../../games/game-ui";
  import { uiOf } from "../../games/registry";
  import { seatName, sharesDevice } from "../../games/shared/seats";
  import Share from "./Share.svelte";

  let { game, play }: { game: Game; play?: Play } = $props();
  let asking = $state(false);
  const resigning = new Action();
  const held = $derived(
    [...game.seats.keys()].filter(
      (seat) =>
        game.seats[seat].yours &&
        !game.seats[seat].awaited &&
        (uiOf(game.kind).isIn?.(game, seat) ?? true),
    ),
  );
  const callsOff = $derived(game.seats.length === 2 && game.seats.some((seat) => seat.awaited));

  async function resign(seat: number) {
    if (await resigning.run(() => play!({ type: "resign", seat }))) asking = false;
  }
</script>

<div class="row centred">
  {#if play && held.length}
    <button class="button quiet" aria-expanded={asking} onclick={() => (asking = !asking)}>
      {asking ? "Keep playing" : callsOff ? "Call it off" : "Resign"}
    </button>
    {#each asking ? held : [] as seat}
      <button class="button" onclick={() => resign(seat)}>
        {#if callsOff}
          Yes, call it off
        {:else if sharesDevice(game)}
          Yes, resign as {seatName(game, seat)}
        {:else}
          Yes, resign
        {/if}
      </button>
    {/each}
  {/if}
  <Share {game} />
</div>
<ErrorMessage text={resigning.refusal} centred />
