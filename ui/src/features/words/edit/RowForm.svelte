<!-- @component The fields of one pair, new or old. A refusal keeps what was typed. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Action } from "../../../api/action.svelte";
  import type { DeckPage, Typed } from "../../../api/schema";
  import Field from "../../../components/forms/Field.svelte";
  import ErrorMessage from "../../../components/states/ErrorMessage.svelte";
  import { isJapanese } from "../../../lib/text/languages";

  type Props = {
    label: string;
    deck: DeckPage;
    typed: Typed;
    action: Action;
    onsave: () => Promise<unknown>;
    children: Snippet;
  };
  let { label, deck, typed = $bindable(), action, onsave, children }: Props = $props();
  const hasReading = $derived(isJapanese(deck.response_language) || !!typed.response_reading);

  async function save(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    const first = event.currentTarget.querySelector("input")!;
    if (await action.run(onsave)) first.focus();
  }
</script>

{#snippet sentence()}
  <Field label="Sentence, if any" lang={deck.cue_language} bind:value={typed.sentence} />
{/snippet}

<form aria-label={label} autocomplete="off" autocapitalize="none" onsubmit={save}>
  <div class="fields">
    <Field label="Word" lang={deck.cue_language} bind:value={typed.cue} />
    {#if deck.has_spellings}
      {@render sentence()}
      <Field label="Definition, if any" lang={deck.cue_language} bind:value={typed.response} />
    {:else}
      <Field label="Translation" lang={deck.response_language} bind:value={typed.response} />
      <Field label="Reading, if any" lang={deck.cue_language} bind:value={typed.reading} />
    {/if}
    {#if hasReading}
      <Field
        label="Reading of the translation"
        lang={deck.response_language}
        bind:value={typed.response_reading}
      />
    {/if}
    {#if !deck.has_spellings && !deck.has_anagrams}
      <div class="wide">{@render sentence()}</div>
    {/if}
  </div>
  <div class="row">{@render children()}</div>
  <ErrorMessage text={action.refusal} />
</form>

<style>
  form {
    flex: 1;
    min-width: 0;
    padding: var(--space-3) 0;
  }

  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8rem, 1fr));
    gap: var(--space-2);
    margin-bottom: var(--space-3);
  }

  .wide {
    grid-column: 1 / -1;
  }
</style>
