<script lang="ts">
  import { Action } from "../../api/action.svelte";
  import type { Game } from "../../api/schema";
  import { startGame } from "../../api/start-game";
  import Icon from "../../components/graphics/Icon.svelte";
  import ErrorMessage from "../../components/states/ErrorMessage.svelte";
  import { isInRoom, uiOf } from "../../games/registry";
  import { gameAddress, router } from "../../lib/browser/router.svelte";
  import { games } from "./api";
  import Share from "./Share.svelte";

  let { game }: { game: Game } = $props();
  const ui = $derived(uiOf(game.kind));
  const isImported = $derived(!!ui.namesInRecord?.(game));
  // A shared deal is only for those who have finished it.
  const mayRepeat = $derived(
    !isImported && !isInRoom(game) && (!game.shared_deal || game.seats.some((seat) => seat.yours)),
  );
  const starting = new Action();
  const another = () =>
    starting.run(() =>
      startGame({ kind: game.kind, options: ui.optionsLike?.(game) }, router.query.get("class")),
    );
  const again = () => starting.run(() => startGame({ replay_of: game.id }));
  const rematch = () =>
    starting.run(async () => router.go(gameAddress((await games.rematch(game.id)).id)));
</script>

<div class="row centred">
  {#if isImported || (ui.isForCrowd && !ui.optionsLike?.(game))}
    <!-- A record has no players here, and only a host starts another live game. -->
  {:else if !ui.bots}
    <button class="button primary" onclick={another}>
      {ui.newLabel}
    </button>
  {:else if game.seats.some((seat) => seat.yours)}
    <button class="button primary" onclick={rematch}>
      {game.rematch ? "Join the rematch" : ui.newLabel}
    </button>
  {:else if game.rematch}
    <a class="button primary" href={gameAddress(game.rematch)}>Watch the rematch</a>
  {/if}
  {#if mayRepeat}<button class="button" onclick={again}>{ui.againLabel}</button>{/if}
  <a class="button quiet" href="{gameAddress(game.id)}/replay"><Icon name="again" />Replay</a>
  <Share {game} />
</div>
<ErrorMessage text={starting.refusal} centred />
<p class="visually-hidden" role="status">{game.rematch ? "A rematch has begun." : ""}</p>
