<!-- @component An English word's definitions, with their credit. -->
<script lang="ts">
  import { messageOf } from "../../api/client";
  import { lookUp } from "./meanings";

  let { word }: { word: string } = $props();
  const PARTS: Record<string, string> = {
    noun: /* @wc-include */ "noun",
    verb: /* @wc-include */ "verb",
    adjective: /* @wc-include */ "adjective",
    adverb: /* @wc-include */ "adverb",
  };
</script>

<div class="meanings stack" aria-live="polite" style:--space="0.875rem">
  {#await lookUp(word)}
    <p class="soft">Looking it up…</p>
  {:then { meanings, credit }}
    {#each meanings as { headword, part_of_speech, definitions }}
      <div>
        <h3 class="label">
          {PARTS[part_of_speech] ?? part_of_speech}{headword.toLowerCase() === word.toLowerCase()
            ? ""
            : `, from ${headword}`}
        </h3>
        <ol>
          {#each definitions as definition}<li>{definition}</li>{/each}
        </ol>
      </div>
    {:else}
      <p>No definition here. The word list knows more words than the dictionary does.</p>
    {/each}
    {#if meanings.length}<p class="soft credit">From {credit}</p>{/if}
  {:catch error}
    <p class="refusal">{messageOf(error)}</p>
  {/await}
</div>

<style>
  .meanings {
    align-content: start;
    min-height: 4rem;
    text-align: start;
  }

  ol {
    margin: 0.25rem 0 0;
    padding-left: 1.4rem;
  }

  li::marker {
    color: var(--accent);
    font-weight: 700;
  }

  .credit {
    font-size: 0.8125rem;
  }
</style>
