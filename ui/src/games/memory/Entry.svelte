<!-- @component An item with its example sentence, and buttons that have the browser say them. -->
<script lang="ts">
  import type { Item, Phrase } from "../../api/schema";
  import Icon from "../../components/Icon.svelte";
  import { speak } from "./script.svelte";
  import Written from "./Written.svelte";

  let { item }: { item: Item } = $props();
  const sentence = $derived(item.sentences?.[0]);
</script>

{#snippet say(phrase: Phrase, isWord: boolean)}
  {#if "speechSynthesis" in window}
    <button
      class="button quiet"
      aria-label="Say the {isWord ? 'word' : 'sentence'}"
      onclick={() => speak(phrase, isWord)}
    >
      <Icon name="speaker" />
    </button>
  {/if}
{/snippet}

<div class="line">
  <p class="pair"><Written phrase={item.cue} /> = <Written phrase={item.response} /></p>
  {@render say(item.cue, true)}
</div>
{#if sentence}
  <div class="line">
    <div>
      <p><Written phrase={sentence.cue} /></p>
      {#if sentence.response}<p class="soft"><Written phrase={sentence.response} /></p>{/if}
    </div>
    {@render say(sentence.cue, false)}
  </div>
{/if}

<style>
  .line {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    font-size: 0.9375rem;
  }

  .pair {
    font-size: 1.25rem;
    font-weight: 700;
  }
</style>
