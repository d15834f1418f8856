<!-- @component A word beside its translation. A spelling may have a sentence instead, or neither. -->
<script lang="ts">
  import type { Phrase } from "../../api/schema";
  import PhraseText from "./PhraseText.svelte";

  /** The media of an `unsaved` pair cannot be shown yet. What is `above` replaces the cue's reading. */
  type Props = {
    cue: Phrase;
    response: Phrase;
    sentence?: Phrase | null;
    unsaved?: boolean;
    above?: string;
  };
  let { cue, response, sentence, unsaved, above }: Props = $props();
  const beside = $derived(
    response.text || response.picture || response.sound ? response : sentence,
  );
  const shown = (side: Phrase) =>
    unsaved && side.picture && !side.text ? { text: "A picture", language: "en" } : side;
</script>

<div>
  <strong dir="auto"><PhraseText phrase={shown(cue)} {above} /></strong>
  {#if beside}<span dir="auto"><PhraseText phrase={shown(beside)} /></span>{/if}
</div>

<style>
  div {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-3);
    align-items: baseline;
    min-width: 0;
    padding: var(--space-2) 0;
    text-align: left;
  }

  strong {
    font: 600 var(--type-m)/1.4 var(--display);
  }
</style>
