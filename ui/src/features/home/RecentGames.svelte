<script lang="ts">
  import { createQuery } from "@tanstack/svelte-query";
  import { uiOf } from "../../games/registry";
  import { whenPlayed } from "../../games/shared/when";
  import { gameAddress } from "../../lib/browser/router.svelte";
  import { summaryOf } from "../history/results";
  import { recentGamesQuery } from "./api";

  const recent = createQuery(recentGamesQuery);
</script>

{#if recent.data?.games.length}
  <section class="stack space-2" aria-labelledby="recent">
    <h2 id="recent">Your games</h2>
    <ul class="plain-list">
      {#each recent.data.games as game (game.id)}
        <li>
          <a href={gameAddress(game.id)}>
            <strong>{uiOf(game.kind).title}</strong>
            <span class={{ open: !game.over }}>
              {summaryOf(game) ?? "In play: carry on"}
            </span>
            <time class="soft">{whenPlayed(game)}</time>
          </a>
        </li>
      {/each}
    </ul>
  </section>
{:else if recent.error}
  <p class="soft centred">{recent.error.message}</p>
{/if}

<style>
  section {
    width: min(100%, 51.75rem);
    margin: 0 auto;
  }

  a {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-4);
    align-items: baseline;
    padding: var(--space-3) var(--space-1);
    border-top: 1px solid var(--line);
    color: inherit;
    text-decoration: none;
  }

  a:hover strong {
    text-decoration: underline;
  }

  span {
    flex: 1 1 auto;
    min-width: 0;
  }

  .open {
    color: var(--accent);
    font-weight: 700;
  }

  time {
    font-size: var(--type-s);
  }
</style>
