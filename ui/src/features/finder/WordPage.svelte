<script lang="ts">
  import { messageOf } from "../../api/client";
  import { finder } from "./api";
  import { study } from "../study/api";
  import AddWord from "../study/AddWord.svelte";
  import Meanings from "./Meanings.svelte";
  import Notice from "../../components/states/Notice.svelte";
  import ToolTabs from "./ToolTabs.svelte";
  import { hasMeanings } from "./Word.svelte";
  import { capital } from "../../lib/text/letters";
  import { router, wordAddress } from "../../lib/browser/router.svelte";

  let { word }: { word: string } = $props();
  const list = $derived({ words: router.query.get("words"), game: router.query.get("game") });
</script>

<svelte:head><title>{capital(word)} · Wordhall</title></svelte:head>

{#snippet linked(title: string, words: string[], language: string)}
  <div>
    <h2 class="label">{title}</h2>
    <p class="row" lang={language}>
      {#each words as each}<a href={wordAddress(each, list)}>{capital(each)}</a>{:else}–{/each}
    </p>
  </div>
{/snippet}

{#await finder.word(word, list) then facts}
  <div class="stack">
    <ToolTabs />
    <div class="panel stack">
      <div class="row">
        <h1 lang={facts.language}>{capital(facts.word)}</h1>
        {#if facts.valid}<AddWord {word} add={() => study.addWord({ word, ...list })} />{/if}
      </div>
      <p>
        <strong>{facts.valid ? "A valid word." : "Not in the word list."}</strong>
        Its tiles are worth {facts.value}.
        {#if facts.rank}
          By the chance of drawing it, it is number {facts.rank.toLocaleString()} of the
          {facts.ranked.toLocaleString()} words of its length.
        {/if}
      </p>
      {@render linked(
        "Front hooks",
        facts.front_hooks.map((tile) => tile + facts.word),
        facts.language,
      )}
      {@render linked(
        "Back hooks",
        facts.back_hooks.map((tile) => facts.word + tile),
        facts.language,
      )}
      {@render linked("Anagrams", facts.anagrams, facts.language)}
    </div>
    {#if facts.valid && hasMeanings(facts.language)}
      <section class="panel stack">
        <h2>Meanings</h2>
        <Meanings word={facts.word} />
      </section>
    {/if}
  </div>
{:catch error}
  <Notice title="No such word" text={messageOf(error)} />
{/await}

<style>
  h1 {
    font-size: clamp(2rem, 8vw, 3.5rem);
    letter-spacing: 0.04em;
    overflow-wrap: anywhere;
  }

  a {
    padding: 0.2rem 0;
    font-weight: 700;
  }
</style>
