<!-- @component A word or a sentence in the reader's script, with its language. -->
<script lang="ts">
  import PhrasePicture from "./PhrasePicture.svelte";
  import type { Phrase } from "../../api/schema";
  import { glossOf, type SCRIPTS, written } from "./japanese-script.svelte";

  /** A `script` stands in place of the reader's own, and what is `above` in place of the reading. */
  type Props = { phrase: Phrase; script?: keyof typeof SCRIPTS; above?: string | null };
  let { phrase, script, above }: Props = $props();

  const RUBY_LIMIT = 10;
  const { text, romaji, language, marked } = $derived(phrase);
  const shown = $derived(written(phrase, script));
  const gloss = $derived(above === undefined ? glossOf(phrase, script) : above !== shown && above);
  const markAt = $derived(marked ? shown.indexOf(marked) : -1);
</script>

<span dir="auto" lang={shown === romaji && shown !== text ? `${language}-Latn` : language}>
  {#if !text}
    <PhrasePicture name={phrase.picture} alt="A picture" />
    {#if !phrase.picture}A sound{/if}
  {:else if gloss && gloss.length <= RUBY_LIMIT && text.length <= RUBY_LIMIT / 2}
    <ruby>{text}<rt>{gloss}</rt></ruby>
  {:else}
    <!-- Ruby cannot wrap, so a long reading gets a line of its own. -->
    {#if gloss}<small>{gloss}</small>{/if}
    {#if marked && markAt >= 0}
      {shown.slice(0, markAt)}<strong>{marked}</strong>{shown.slice(markAt + marked.length)}
    {:else}
      {shown}
    {/if}
  {/if}
</span>

<style>
  small {
    display: block;
    font-size: 0.72em;
  }

  rt {
    font-size: 0.55em;
  }
</style>
