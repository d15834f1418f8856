<!-- @component An item with its picture, its example sentence, and buttons that say them. -->
<script lang="ts">
  import type { Item } from "../../api/schema";
  import PhrasePicture from "./PhrasePicture.svelte";
  import PhraseText from "./PhraseText.svelte";
  import SayButton from "./SayButton.svelte";

  let { item }: { item: Item } = $props();
  const { cue, response } = $derived(item);
  const sentence = $derived(item.sentences?.[0]);
</script>

<div class="line">
  <p class="pair">
    <PhrasePicture name={cue.text && response.text ? (cue.picture ?? response.picture) : null} />
    <PhraseText phrase={cue} /> = <PhraseText phrase={response} />
  </p>
  <SayButton phrase={cue.sound || !response.sound ? cue : response} />
</div>
{#if sentence}
  <div class="line">
    <div>
      <p><PhraseText phrase={sentence.cue} /></p>
      {#if sentence.response}<p class="soft"><PhraseText phrase={sentence.response} /></p>{/if}
    </div>
    <SayButton phrase={sentence.cue} label="Say the sentence" />
  </div>
{/if}

<style>
  .line {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    font-size: var(--type-s);
  }

  .pair {
    font-size: var(--type-l);
    font-weight: 700;
  }
</style>
