<script lang="ts">
  import type { Game, NewGame } from "../api/schema";
  import CopyLink from "../components/CopyLink.svelte";
  import Dialog from "../components/Dialog.svelte";
  import Icon from "../components/Icon.svelte";
  import { uiOf } from "../games/registry";
  import { gameAddress } from "../lib/router.svelte";
  import { startGame } from "../lib/session.svelte";
  import { Task } from "../lib/task.svelte";

  let { game }: { game: Game } = $props();
  const ui = $derived(uiOf(game.kind));
  const starting = new Task();
  const start = (wanted: NewGame) => starting.run(() => startGame(wanted));
  let sharing = $state(false);
</script>

<div class="row centred">
  <button
    class="button primary"
    onclick={() => start({ kind: game.kind, options: ui.optionsLike(game) })}
  >
    {ui.newLabel}
  </button>
  <button class="button" onclick={() => start({ replay_of: game.id })}>{ui.againLabel}</button>
  <button class="button quiet" onclick={() => (sharing = true)}><Icon name="share" />Share</button>
</div>
<p class="refusal centred" role="alert">{starting.refusal}</p>

{#if sharing}
  <Dialog title="Share this game" onclose={() => (sharing = false)}>
    <p>Whoever has the link sees how it ended, and can play the same deal.</p>
    <CopyLink label="Link to this game" path={gameAddress(game.id)} />
  </Dialog>
{/if}
