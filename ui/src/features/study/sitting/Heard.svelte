<!-- @component A word that is asked by its sound. Anyone who cannot hear it sees how it is said. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Phrase } from "../../../api/schema";
  import Icon from "../../../components/graphics/Icon.svelte";
  import { canSay, say } from "../../../components/phrases/sound.svelte";

  let { word }: { word: Phrase } = $props();
  const isAudible = $derived(canSay(word));
  let isUnheard = $state(false);

  $effect(() => {
    if (isAudible) untrack(() => say(word));
  });
</script>

<div class="stack centred space-2" role="presentation" onmousedown={(it) => it.preventDefault()}>
  {#if isAudible}
    <p class="row centred">
      <button type="button" class="button" onclick={() => say(word)}>
        <Icon name="speaker" />Hear it again
      </button>
      {#if !isUnheard}
        <button type="button" class="button quiet" onclick={() => (isUnheard = true)}>
          I can't hear it
        </button>
      {/if}
    </p>
  {/if}
  {#if isUnheard || !isAudible}
    <p class="figure" lang={word.language}>{word.reading ?? word.text}</p>
  {/if}
</div>
