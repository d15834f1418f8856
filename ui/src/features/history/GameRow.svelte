<script lang="ts">
  import type { GameSummary } from "../../api/schema";
  import { uiOf } from "../../games/registry";
  import { playerName } from "../../games/shared/bots";
  import { momentOf } from "../../lib/text/dates";
  import { summaryOf } from "./results";
  import { gameAddress, reviewAddress } from "../../lib/browser/router.svelte";
  import { startGame } from "../../api/session.svelte";
  import { Task } from "../../api/task.svelte";

  /** `others`: the game may be someone else's, so it is named and not carried on. */
  let { game, others }: { game: GameSummary; others: boolean } = $props();
  const id = $props.id();
  const ui = $derived(uiOf(game.kind));
  const starting = new Task();
  const again = () => starting.run(() => startGame({ replay_of: game.id }));
</script>

<li class="row">
  <div {id} class="about">
    <p>
      <strong>{ui.title}</strong>
      {#if game.practice}<span class="mark">Practice</span>{/if}
    </p>
    <p>{summaryOf(game) ?? "In play"}</p>
    <p class="soft small">
      {#if others}{game.players.map((name, at) => playerName(name, game.bots[at])).join(" and ")} ·{/if}
      <time>{momentOf(game.created_at)}</time>
    </p>
  </div>
  <div class="row actions small">
    {#if game.over || others}
      <a class="button" href={gameAddress(game.id)} aria-describedby={id}>Open</a>
    {:else}
      <a class="button primary" href={gameAddress(game.id)} aria-describedby={id}>Resume</a>
    {/if}
    {#if game.over || others}
      <a class="button quiet" href="{gameAddress(game.id)}/replay" aria-describedby={id}>Replay</a>
    {/if}
    {#if game.over && ui.fullReview}
      <a class="button quiet" href={reviewAddress(game.id)} aria-describedby={id}>Review</a>
    {:else if game.over}
      <button class="button quiet" aria-describedby={id} onclick={again}>{ui.againLabel}</button>
    {/if}
  </div>
  {#if starting.refusal}<p class="refusal" role="alert">{starting.refusal}</p>{/if}
</li>

<style>
  li {
    padding: 0.75rem 0;
    border-top: 1px solid var(--line);
  }

  .about {
    flex: 1 1 16rem;
    min-width: 0;
  }

  .actions {
    flex: 0 1 19.5rem;
    gap: 0.125rem;
  }

  .small {
    font-size: 0.875rem;
  }

  .mark {
    margin-left: 0.25rem;
    padding: 0.1rem 0.55rem;
    border-radius: 1rem;
    background: var(--table);
    color: var(--ink-soft);
    font-size: 0.8125rem;
    font-weight: 700;
  }

  .refusal {
    flex-basis: 100%;
  }
</style>
