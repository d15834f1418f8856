<script lang="ts">
  import type { Game } from "../../api/schema";
  import type { Play } from "../../games/screen";
  import { seatName, sharesDevice } from "../../lib/seats";
  import { Task } from "../../lib/task.svelte";
  import Share from "../Share.svelte";

  let { game, play }: { game: Game; play?: Play } = $props();
  let asking = $state(false);
  const resigning = new Task();
  // The server resigns the seat that is to act, or else the first that is held.
  const seat = $derived.by(() => {
    const held = [...game.seats.keys()].filter((place) => game.seats[place].yours);
    return held.find((place) => game.seats[place].to_act) ?? held[0];
  });

  async function resign() {
    if (await resigning.run(() => play!({ type: "resign" }))) asking = false;
  }
</script>

<div class="row centred">
  {#if play}
    <button class="button quiet" aria-expanded={asking} onclick={() => (asking = !asking)}>
      {asking ? "Keep playing" : "Resign"}
    </button>
    {#if asking}
      <button class="button" onclick={resign}>
        Yes, resign{sharesDevice(game) ? ` as ${seatName(game, seat)}` : ""}
      </button>
    {/if}
  {/if}
  <Share {game} />
</div>
<p class="refusal centred" role="alert">{resigning.refusal}</p>
