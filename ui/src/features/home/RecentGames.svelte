<script lang="ts">
  import { api, messageOf } from "../../api/client";
  import { uiOf } from "../../games/registry";
  import { momentOf } from "../../lib/text/dates";
  import { summaryOf } from "../history/results";
  import { gameAddress } from "../../lib/browser/router.svelte";
</script>

{#await api.myGames(6) then { games }}
  {#if games.length}
    <section class="stack" aria-labelledby="recent" style:--space="0.5rem">
      <h2 id="recent">Your games</h2>
      <ul class="plain-list">
        {#each games as game (game.id)}
          <li>
            <a href={gameAddress(game.id)}>
              <strong>{uiOf(game.kind).title}</strong>
              <span class={{ open: !game.over }}>
                {summaryOf(game) ?? "In play: carry on"}
              </span>
              <time class="soft">{momentOf(game.created_at)}</time>
            </a>
          </li>
        {/each}
      </ul>
    </section>
  {/if}
{:catch error}
  <p class="soft centred">{messageOf(error)}</p>
{/await}

<style>
  section {
    width: min(100%, 51.75rem);
    margin: 0 auto;
  }

  a {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1rem;
    align-items: baseline;
    padding: 0.7rem 0.25rem;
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
    font-size: 0.875rem;
  }
</style>
