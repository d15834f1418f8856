<!-- @component A card's prompt, or its whole item when it is taught or has been answered. -->
<script lang="ts">
  import type { Item, Question } from "../../api/schema";
  import Dictated from "../../components/phrases/Dictated.svelte";
  import PhrasePicture from "../../components/phrases/PhrasePicture.svelte";
  import PhraseText from "../../components/phrases/PhraseText.svelte";
  import SayButton from "../../components/phrases/SayButton.svelte";

  let { card, item }: { card: Question; item?: Item | null } = $props();
  const front = $derived(item?.cue ?? card.asked);
  const sentence = $derived(item?.sentences?.[0]);
  const picture = $derived(item ? (item.cue.picture ?? item.response.picture) : front.picture);
  const asksMeaning = $derived(card.id.includes(".understand."));
</script>

<div class="face stack centred space-1">
  {#if card.dictation && !item}
    {#key card.id}<Dictated clue={card.asked} dictation={card.dictation} />{/key}
  {:else}
    {#if front.text && item?.response.text !== ""}<p><PhrasePicture name={picture} /></p>{/if}
    <p class={["front", { long: front.text.length > 14 }]}>
      <PhraseText phrase={front} />
      {#if item || asksMeaning || front.sound}<SayButton phrase={front} />{/if}
    </p>
  {/if}
  {#if item}
    {#if item.response.text || item.response.picture || item.response.sound}
      <p class="back">
        <PhraseText phrase={item.response} />
        {#if item.response.sound}<SayButton phrase={item.response} label="Say the answer" />{/if}
      </p>
    {/if}
    {#if item.cue.romaji && card.step === "teach"}
      <p class="soft" lang="ja-Latn">{item.cue.romaji}</p>
    {/if}
    {#if sentence}
      <p class="sentence">
        <PhraseText phrase={{ ...sentence.cue, reading: null }} />
        <SayButton phrase={sentence.cue} label="Say the sentence" />
        {#if sentence.response}<br /><span class="soft">
            <PhraseText phrase={sentence.response} />
          </span>{/if}
      </p>
    {/if}
  {/if}
</div>

<style>
  .face {
    --picture: 18svh;
    align-content: safe center;
    min-height: 0;
    overflow-y: auto;
  }

  .front {
    font: 600 clamp(var(--type-2xl), 7svh, var(--type-5xl)) / 1.3 var(--display);
  }

  .long {
    font-size: clamp(var(--type-m), 4svh, var(--type-2xl));
  }

  .front :global(.button) {
    font-size: var(--type-m);
  }

  .back {
    font-size: clamp(var(--type-m), 4svh, var(--type-xl));
    font-weight: 700;
  }

  .sentence {
    font-size: var(--type-s);
  }

  @media (max-height: 26rem) and (orientation: portrait) {
    .sentence {
      display: none;
    }
  }
</style>
