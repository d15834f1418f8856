<script lang="ts">
  import type { BestWord } from "../../api/schema";
  import Bar from "../../components/graphics/Bar.svelte";
  import { gameAddress } from "../../lib/browser/router.svelte";
  import Word from "../finder/Word.svelte";

  let { words }: { words: BestWord[] } = $props();
  const most = $derived(Math.max(1, ...words.map(({ points }) => points)));
</script>

<section class="panel stack" aria-labelledby="best-words">
  <h2 id="best-words">Best words</h2>
  <ol class="plain-list">
    {#each words as { game, word, points, language }, place}
      <li>
        <div><Word {word} {language} from={game} /></div>
        <Bar share={points / most} accent={place === 0} />
        <a href={gameAddress(game)}>
          {points} <span class="visually-hidden">points: the game with {word}</span>
        </a>
      </li>
    {/each}
  </ol>
</section>

<style>
  ol {
    display: grid;
    grid-template-columns: fit-content(55%) 1fr auto;
    gap: var(--space-1) var(--space-3);
  }

  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
  }

  a {
    color: inherit;
    min-width: 1.5rem;
    text-align: right;
  }
</style>
