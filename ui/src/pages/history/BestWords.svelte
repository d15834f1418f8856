<script lang="ts">
  import { api } from "../../api/client";
  import type { BestWord } from "../../api/schema";
  import Bar from "../../components/Bar.svelte";
  import Word from "../../components/Word.svelte";
  import { gameAddress } from "../../lib/router.svelte";

  let { words }: { words: BestWord[] } = $props();
  const most = $derived(Math.max(1, ...words.map(({ points }) => points)));

  /** Only its game knows a word's language. */
  async function languageOf(game: string): Promise<string> {
    const view = (await api.game(game).catch(() => null))?.view;
    return view && "language" in view ? view.language : "";
  }
</script>

<section class="panel stack" aria-labelledby="best-words">
  <h2 id="best-words">Best words</h2>
  <ol class="plain-list">
    {#each words as { game, word, points }, place}
      <li>
        <div>
          {#await languageOf(game)}<Word {word} language="" />{:then language}<Word
              {word}
              {language}
            />{/await}
        </div>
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
    min-width: 1.5rem;
    text-align: right;
  }
</style>
