<!-- @component Whose deal this is, and the way into the visitor's one game of it. -->
<script lang="ts">
  import { api } from "../../api/client";
  import type { SharedDeal } from "../../api/schema";
  import { accountAddress, dealAddress, gameAddress, router } from "../../lib/router.svelte";
  import { session } from "../../lib/session.svelte";
  import { Task } from "../../lib/task.svelte";

  // A deal's day is the same date in every time zone.
  const days = new Intl.DateTimeFormat(undefined, { dateStyle: "full", timeZone: "UTC" });

  let { deal }: { deal: SharedDeal } = $props();
  const joining = new Task();

  async function join() {
    const game = await session.asPlayer(() => api.joinDeal(deal.id));
    router.go(gameAddress(game.id));
  }
</script>

<div class="table stack centred">
  <p>
    {#if deal.day}
      Everyone here gets this deal for <strong>{days.format(new Date(deal.day))}</strong>.
    {:else}
      Everyone with {#if deal.maker}<strong>{deal.maker}</strong>'s{:else}this{/if} link gets the same
      deal.
    {/if}
    {#if deal.accounts_only}It is for accounts only.{/if}
  </p>
  <div>
    {#if deal.your_game}
      <a class={["button", { primary: !deal.you_finished }]} href={gameAddress(deal.your_game)}>
        {deal.you_finished ? "See your game" : "Carry on"}
      </a>
    {:else if deal.accounts_only && !session.player?.account}
      <a class="button primary" href={accountAddress(dealAddress(deal.id))}>Sign in to play</a>
    {:else}
      <button class="button primary" onclick={() => joining.run(join)}>Play</button>
    {/if}
    <p class="refusal" role="alert">{joining.refusal}</p>
  </div>
</div>

<style>
  .button {
    min-width: 7.5rem;
  }
</style>
