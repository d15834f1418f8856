<!-- @component Whose words a game is played on: a list's title, or a deck's clue and its answer. -->
<script lang="ts">
  import type { DrawView, HandView } from "../../../api/schema";
  import Icon from "../../../components/graphics/Icon.svelte";
  import Tile from "../../../components/graphics/Tile.svelte";
  import PhraseText from "../../../components/phrases/PhraseText.svelte";
  import Word from "../../../features/finder/Word.svelte";
  import { lettersOf } from "./spelling";
  import { wordedOr } from "../../../locales/server";

  let { view }: { view: HandView | DrawView } = $props();
  const { clue, language, tiles } = $derived(view);
  const vocabulary = $derived(wordedOr(view.vocabulary_message, view.vocabulary));
</script>

{#if clue}
  {const { prompt, length, found, word, answer } = $derived(clue)}
  <section class={["panel", { found }]} aria-label="Hidden word" style:--length={length}>
    <div class="question">
      <p class="label"><bdi>{vocabulary}</bdi></p>
      <p class="prompt">
        {#if answer}<PhraseText phrase={answer} /> ={/if}
        <PhraseText phrase={prompt} />
      </p>
    </div>
    <div class="answer">
      {#if word}
        <Word {word} {language}>
          <span class="slots" role="img" aria-label={word} lang={language}>
            {#each lettersOf( word, tiles.map((tile) => tile.letter) ) as letter, place}
              <span class="slot" style:--place={place}>
                <Tile {letter} look={found ? "chosen" : "plain"} />
              </span>
            {/each}
          </span>
        </Word>
      {:else}
        <span class="slots">
          {#each { length }}<span class="empty"></span>{/each}
        </span>
      {/if}
      <p class="state" role="status">
        {#if found}
          <Icon name="spark" />The hidden word is found!
        {:else if word}
          This was the hidden word.
        {:else}
          Find the word: {length} tiles.
        {/if}
      </p>
    </div>
  </section>
{:else if vocabulary}
  <p class="soft">Words from <strong><bdi>{vocabulary}</bdi></strong></p>
{/if}

<style>
  section {
    container-type: inline-size;
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-12);
    align-items: center;
    justify-content: center;
    padding: var(--space-3);
    overflow-wrap: anywhere;
  }

  .question {
    text-align: center;
  }

  .found {
    background: var(--accent-wash);
  }

  .prompt {
    font: 600 clamp(var(--type-l), 4vw, var(--type-2xl)) var(--display);
  }

  .answer {
    display: grid;
    gap: var(--space-2);
    justify-items: center;
  }

  .slots {
    --tile-size: clamp(1.25rem, 100cqi / var(--length) - var(--space-half), 2rem);
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-half);
    justify-content: center;
  }

  .empty {
    width: var(--tile-size);
    aspect-ratio: 1 / 1.12;
    border: 1.5px dashed var(--line-strong);
    border-radius: 42% 42% 14% 14%;
  }

  .state {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    color: var(--ink-soft);
    font-size: var(--type-s);
    font-weight: 700;
  }

  .found .state {
    color: var(--accent);
  }

  @media (max-height: 30rem) {
    section {
      gap: 0 var(--space-6);
      margin-bottom: calc(-1 * var(--space-2));
      padding: var(--space-1);
    }

    .label {
      display: none;
    }

    .answer {
      grid-auto-flow: column;
      align-items: center;
    }

    .slots {
      --tile-size: 1.25rem;
    }
  }

  @media (prefers-reduced-motion: no-preference) {
    .found .slot {
      animation: hop 0.5s calc(var(--place) * 70ms);
    }
  }

  @keyframes hop {
    40% {
      rotate: -6deg;
      translate: 0 -0.75rem;
    }
  }
</style>
