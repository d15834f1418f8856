<!-- @component A word, as text or as `children` show it. An English one opens its meaning. -->
<script module lang="ts">
  export const hasMeanings = (language: string) => language === "en";
</script>

<script lang="ts">
  import type { Snippet } from "svelte";
  import { study } from "../study/api";
  import { reviewedGame } from "./reviewed-game";
  import { router, wordAddress } from "../../lib/browser/router.svelte";
  import AddWord from "../study/AddWord.svelte";
  import Dialog from "../../components/dialogs/Dialog.svelte";
  import Meanings from "./Meanings.svelte";

  type Props = { word: string; language: string; addable?: boolean; children?: Snippet };
  let { word, language, addable, children }: Props = $props();
  const game = reviewedGame();
  const isInPlay = $derived(router.path.startsWith("/play/") && !game?.());
  const page = $derived(wordAddress(word, { game: game?.(), words: router.query.get("words") }));
  let open = $state(false);
</script>

{#snippet face()}
  {#if children}{@render children()}{:else}<span class="text" lang={language}>{word}</span>{/if}
{/snippet}

{#if hasMeanings(language)}
  <button
    type="button"
    aria-label="Meaning of {word}"
    aria-haspopup="dialog"
    onclick={() => (open = true)}
  >
    {@render face()}
  </button>
  {#if open}
    <Dialog title={word.toUpperCase()} onclose={() => (open = false)}>
      <Meanings {word} />
      {#if !isInPlay}<p><a href={page}>Hooks, anagrams and more</a></p>{/if}
    </Dialog>
  {/if}
{:else if addable && !isInPlay}
  <a href={page}>{@render face()}</a>
{:else}
  {@render face()}
{/if}
{#if addable && game?.()}<AddWord {word} add={() => study.addWord({ word, game: game() })} />{/if}

<style>
  button {
    min-width: 1.5rem;
    min-height: 1.5rem;
    padding: 0;
    border: 0;
    border-radius: 0.25rem;
    background: none;
    text-align: start;
    transition: translate 0.12s;
  }

  button:hover {
    color: var(--accent);
    translate: 0 -1px;
  }

  .text {
    font-weight: 700;
    overflow-wrap: anywhere;
    text-transform: uppercase;
  }

  button .text {
    text-decoration: underline dotted var(--line-strong) 2px;
    text-underline-offset: 0.25em;
  }
</style>
