<!-- @component A word beside its translation. -->
<script lang="ts">
  import type { Phrase } from "../../api/schema";
  import PhraseText from "./PhraseText.svelte";

  /** The media of an `unsaved` pair cannot be shown yet. */
  type Props = { cue: Phrase; response: Phrase; unsaved?: boolean };
  let { cue, response, unsaved }: Props = $props();
  const shown = (side: Phrase) =>
    unsaved && side.picture && !side.text ? { text: "A picture", language: "en" } : side;
</script>

<div>
  <strong dir="auto"><PhraseText phrase={shown(cue)} /></strong>
  <span dir="auto"><PhraseText phrase={shown(response)} /></span>
</div>

<style>
  div {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.75rem;
    align-items: baseline;
    min-width: 0;
    padding: 0.55rem 0;
    text-align: left;
  }

  strong {
    font: 600 1.125rem/1.4 var(--display);
  }
</style>
