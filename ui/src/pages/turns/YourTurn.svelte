<script lang="ts">
  import Icon from "../../components/Icon.svelte";
  import { uiOf } from "../../games/registry";
  import { momentOf } from "../../lib/dates";
  import { gameAddress } from "../../lib/router.svelte";
  import { session } from "../../lib/session.svelte";
  import { turns } from "../../lib/turns.svelte";
</script>

<section class="table stack" aria-labelledby="your-turn" style:--space="0.75rem">
  <h2 id="your-turn">Your turn</h2>
  <ul class="plain-list">
    {#each turns.games as game (game.id)}
      {const others = $derived(game.players.filter((name) => name !== session.player?.name))}
      <li>
        <a class="panel" href={gameAddress(game.id)}>
          <div>
            <strong>{uiOf(game.kind).title}</strong>
            {#if others.length}<p>With {others.join(", ")}</p>{/if}
            <p class="soft">Begun <time>{momentOf(game.created_at)}</time></p>
          </div>
          <Icon name="forward" />
        </a>
      </li>
    {/each}
  </ul>
</section>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 17rem), 1fr));
    gap: 0.625rem;
  }

  a {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    height: 100%;
    padding: 0.75rem 1rem;
    border-radius: 0.875rem;
    box-shadow: 0 2px 4px var(--shade);
    text-decoration: none;
  }

  a:hover {
    border-color: var(--accent);
  }

  div {
    flex: 1;
    min-width: 0;
    color: var(--ink);
  }

  strong {
    font: 600 1.1875rem/1.3 var(--display);
  }

  p {
    font-size: 0.875rem;
  }
</style>
