<script lang="ts">
  import type { BestPlay } from "../../api/schema";
  import { reviewAddress } from "../../lib/browser/router.svelte";
  import Word from "../finder/Word.svelte";

  let { plays }: { plays: BestPlay[] } = $props();
</script>

<div class="stack space-2">
  <h3>Best plays</h3>
  <ol class="plain-list stack space-1">
    {#each plays as { game, word, points, language }}
      <li>
        <div><Word {word} {language} from={game ?? undefined} /></div>
        {#if game}
          <a href={reviewAddress(game)}>
            {points} <span class="visually-hidden">points: the game with {word}</span>
          </a>
        {:else}
          <strong>{points}</strong>
        {/if}
      </li>
    {/each}
  </ol>
</div>

<style>
  li {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    justify-content: space-between;
    padding-bottom: var(--space-1);
    border-bottom: 1px solid var(--line);
  }

  a {
    min-width: 1.5rem;
    color: inherit;
    text-align: right;
  }
</style>
