<!-- @component Plays a phrase. It is absent where there is neither a recording nor a voice. -->
<script lang="ts">
  import type { Phrase } from "../../api/schema";
  import { canSay, say } from "./sound.svelte";
  import Icon from "../graphics/Icon.svelte";

  let { phrase, label = "Say the word" }: { phrase: Phrase; label?: string } = $props();
</script>

{#if canSay(phrase)}
  <button
    type="button"
    class="button quiet"
    aria-label={label}
    onmousedown={(event) => event.preventDefault()}
    onclick={() => say(phrase)}
  >
    <Icon name="speaker" />
  </button>
{/if}
