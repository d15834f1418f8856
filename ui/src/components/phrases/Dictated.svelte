<!-- @component A word to spell. It is said, and its clue is shown too, as a device may have no voice
or list one that it lacks. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Dictation, Phrase } from "../../api/schema";
  import Icon from "../graphics/Icon.svelte";
  import PhraseText from "./PhraseText.svelte";
  import { canSay, say } from "./sound.svelte";

  /** One that is `silent` waits to be asked. */
  type Props = { clue: Phrase; dictation: Dictation; silent?: boolean };
  let { clue, dictation, silent }: Props = $props();
  const { word, sentence, letters } = $derived(dictation);
  const isAudible = $derived(canSay(word));
  // Of "It is […] dog" alone, "her" would be as good an answer as "their".
  const outline = $derived(
    [...word.text].map((char, at) => (at && char.trim() ? "_" : char)).join(" "),
  );
  let isUnheard = $state(false);

  const dictate = () => say(word, ...(sentence && canSay(sentence) ? [sentence, word] : []));

  $effect(() => {
    if (isAudible && !untrack(() => silent)) untrack(dictate);
    return () => say();
  });
</script>

<div class="stack centred space-2" role="presentation" onmousedown={(it) => it.preventDefault()}>
  {#if isAudible}
    <p class="row centred">
      <button type="button" class="button hear" onclick={dictate}>
        <Icon name="speaker" />{silent ? "Hear it" : "Hear it again"}
      </button>
      {#if !isUnheard && (letters || outline)}
        <button type="button" class="button quiet" onclick={() => (isUnheard = true)}>
          I can't hear it
        </button>
      {/if}
    </p>
  {/if}
  {#if clue.text || clue.picture}<p class="clue"><PhraseText phrase={clue} /></p>{/if}
  {#if isUnheard || !isAudible}
    <p>
      {#if letters}<span class="soft">Put these letters in order:</span>{/if}
      <strong lang={word.language}>{letters ?? outline}</strong>
    </p>
  {/if}
</div>

<style>
  .quiet {
    font-size: var(--type-s);
    font-weight: 400;
  }

  strong {
    display: inline-block;
    font-size: max(var(--type-l), var(--clue, 0px));
    white-space: pre-wrap;
  }

  .hear {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  .clue {
    font: 600 max(var(--type-m), var(--clue, min(3.6svh, var(--type-2xl)))) / 1.3 var(--display);
  }
</style>
