<script lang="ts">
  import type { BestWord } from "../../api/schema";
  import Bar from "../../components/Bar.svelte";
  import { gameAddress } from "../../lib/router.svelte";

  let { words }: { words: BestWord[] } = $props();
  const most = $derived(Math.max(1, ...words.map(({ points }) => points)));
</script>

<section class="panel stack" aria-labelledby="best-words">
  <h2 id="best-words">Best words</h2>
  <ol class="plain-list">
    {#each words as { game, word, points }, place}
      <li>
        <a href={gameAddress(game)}>{word}</a>
        <Bar share={points / most} accent={place === 0} />
        <span>{points} <span class="visually-hidden">points</span></span>
      </li>
    {/each}
  </ol>
</section>

<style>
  ol {
    display: grid;
    grid-template-columns: fit-content(55%) 1fr auto;
    gap: 0.25rem 0.75rem;
  }

  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
  }

  a {
    color: inherit;
    font-weight: 700;
    overflow-wrap: anywhere;
    text-transform: uppercase;
  }

  span {
    text-align: right;
  }
</style>
