<!-- @component A phrase on paper, which looks the same whoever prints it. -->
<script lang="ts">
  import type { Phrase } from "../../api/schema";
  import PhrasePicture from "../../components/phrases/PhrasePicture.svelte";
  import PhraseText from "../../components/phrases/PhraseText.svelte";

  let { phrase }: { phrase: Phrase } = $props();
</script>

{#if phrase.text}
  <PhrasePicture name={phrase.picture} />
  <PhraseText {phrase} script="readings" />
{:else}
  <PhrasePicture name={phrase.picture} alt="A picture" />
{/if}
