<!-- @component A game in progress, or a challenge to one. -->
<script lang="ts">
  import { api } from "../../api/client";
  import { people } from "../people/api";
  import type { OpenGame } from "../../api/schema";
  import Icon from "../../components/graphics/Icon.svelte";
  import { uiOf } from "../../games/registry";
  import { playerName } from "../../games/shared/bots";
  import { fromNow, momentOf } from "../../lib/text/dates";
  import { gameAddress, router } from "../../lib/browser/router.svelte";
  import { Task } from "../../api/task.svelte";
  import { turns } from "../play/turns.svelte";
  import Sketch from "./Sketch.svelte";

  let { game, isChallenge = false }: { game: OpenGame; isChallenge?: boolean } = $props();
  const { id, others, bots, deadline } = $derived(game);
  const names = $derived(
    others.map((name, at) => playerName(name, bots[at]) ?? "A friend").join(", "),
  );
  const answering = new Task();
  const termsOf = $derived(isChallenge ? uiOf(game.kind).terms : undefined);
  // The game's own page has them too, and says why if it cannot be shown.
  const terms = $derived(termsOf && api.game(id).then(termsOf, () => ""));

  const accept = () => answering.run(async () => router.go(gameAddress((await api.accept(id)).id)));
  const decline = () => answering.run(() => people.decline(id).then(() => turns.refresh()));
</script>

{#snippet facts()}
  <Sketch {game} />
  <span class="facts">
    <strong><bdi>{names || uiOf(game.kind).title}</bdi></strong>
    {#if names}<span>{uiOf(game.kind).title}</span>{/if}
    <span class="soft">
      {#if isChallenge}
        Challenges you
      {:else if deadline}
        Due {momentOf(deadline)}
      {:else}
        {fromNow(game.changed_at)}
      {/if}
    </span>
  </span>
{/snippet}

{#if isChallenge}
  <div class="panel stack" style:--space="0.25rem">
    <a class="link-card inner" href={gameAddress(id)}>{@render facts()}</a>
    {#await terms then text}{#if text}<p class="soft">{text}</p>{/if}{/await}
    <div class="row">
      <button class="button primary" onclick={accept}>Accept</button>
      <button class="button quiet" onclick={decline}>Decline</button>
    </div>
    <p class="refusal" role="alert">{answering.refusal}</p>
  </div>
{:else}
  <a class="panel link-card" href={gameAddress(id)}>{@render facts()}<Icon name="forward" /></a>
{/if}

<style>
  .facts {
    display: grid;
    flex: 1;
    min-width: 0;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }

  .soft {
    font-size: 0.875rem;
  }

  div.panel {
    padding: 0.875rem 1.125rem;
  }

  .inner {
    padding: 0 0 0.25rem;
  }
</style>
