<script lang="ts">
  import type { Game } from "../../api/schema";
  import type { Play } from "../../games/screen";
  import { Task } from "../../lib/task.svelte";
  import Share from "../Share.svelte";

  let { game, play }: { game: Game; play?: Play } = $props();
  let asking = $state(false);
  const resigning = new Task();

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
      <button class="button" onclick={resign}> Yes, resign </button>
    {/if}
  {/if}
  <Share {game} />
</div>
<p class="refusal centred" role="alert">{resigning.refusal}</p>
