<!-- @component Empty seats: the link for whoever invites, and the offer for whoever follows it. -->
<script lang="ts">
  import type { Game } from "../../api/schema";
  import CopyLink from "../../components/CopyLink.svelte";
  import type { LiveGame } from "../../lib/live-game.svelte";
  import { gameAddress } from "../../lib/router.svelte";
  import { session } from "../../lib/session.svelte";
  import { Task } from "../../lib/task.svelte";

  let { game, live }: { game: Game; live: LiveGame } = $props();
  const offered = new URLSearchParams(location.search).get("invitation");
  const host = $derived(game.seats.find((seat) => seat.name && !seat.bot)?.name);
  const empty = $derived(game.seats.filter((seat) => !seat.name).length);
  const accepting = new Task();
  const accept = (invitation: string) =>
    accepting.run(() => session.asPlayer(() => live.accept(invitation)));
</script>

{#if game.over}
  <!-- There is nothing left to join. -->
{:else if game.invitation}
  <div class="panel">
    <CopyLink
      label="Send this invitation to your {empty > 1 ? `${empty} friends` : 'friend'}"
      path="{gameAddress(game.id)}?invitation={game.invitation}"
    />
  </div>
{:else if offered && !game.seats.some((seat) => seat.yours)}
  <div class="panel row centred">
    {#if empty}
      <p><strong>{host}</strong> invites you to play.</p>
      <button class="button primary" onclick={() => accept(offered)}>Take the seat</button>
      <p class="refusal" role="alert">{accepting.refusal}</p>
    {:else}
      <p role="status">Someone else has taken the seat, but you can watch.</p>
    {/if}
  </div>
{/if}
