<!-- @component A list as it is pasted, beside what was read from it. -->
<script lang="ts">
  import { createQuery } from "@tanstack/svelte-query";
  import { KEEP_PREVIOUS } from "../../../api/cache";
  import Checkbox from "../../../components/forms/Checkbox.svelte";
  import FileButton from "../../../components/forms/FileButton.svelte";
  import ErrorMessage from "../../../components/states/ErrorMessage.svelte";
  import TextArea from "../../../components/forms/TextArea.svelte";
  import Icon from "../../../components/graphics/Icon.svelte";
  import Pair from "../../../components/phrases/Pair.svelte";
  import { decks } from "../../words/api";
  import { sizeOf } from "../../words/kinds";
  import LanguageChoice from "../../words/LanguageChoice.svelte";
  import SkippedRows from "../../words/SkippedRows.svelte";
  import { fileOf, type List, sourceKey, sourceOf } from "./plan";

  const SETTLING_MS = 500;
  let { list = $bindable(), onread }: { list: List; onread: (isSpelling: boolean) => void } =
    $props();
  let settled = $state("");
  const read = createQuery(() => ({
    queryKey: ["/decks/preview", settled, { ...list.reading }],
    queryFn: () => decks.preview(sourceOf(list), list.reading),
    enabled: !!settled.trim(),
    ...KEEP_PREVIOUS,
  }));
  const preview = $derived(settled.trim() ? read.data : undefined);
  const isSpelling = $derived(list.reading.spelling ?? !!preview?.choices.spelling);
  const isSwapped = $derived(!!list.reading.swap && !isSpelling);

  $effect(() => {
    const text = sourceKey(list);
    // What was chosen for one list would misread the next.
    if (!text.trim()) list.reading = {};
    const waiting = setTimeout(() => (settled = text), SETTLING_MS);
    return () => clearTimeout(waiting);
  });
  $effect(() => onread(isSpelling));
</script>

<div class="halves">
  <div class="stack space-2">
    {#if fileOf(list)}
      <p class="row">
        <strong>{list.file!.name}</strong>
        <button type="button" class="button quiet" onclick={() => (list.file = undefined)}>
          Remove
        </button>
      </p>
    {:else}
      <TextArea
        label="Spellings, or words with their meanings"
        placeholder={"necessary\ntheir - It is their dog.\n\nel perro - dog"}
        rows={8}
        bind:value={list.pasted}
      />
    {/if}
    <ErrorMessage text={read.error?.message ?? ""} />
    <p>
      <FileButton
        label="Choose a file"
        onfile={(file) => ([list.file, list.reading] = [file, {}])}
      />
    </p>
  </div>
  {#if preview || list.reading.spelling !== undefined}
    <section class="stack space-2" aria-label="What was read">
      {#if preview}
        <h3 aria-live="polite">Found {sizeOf("decks", preview)}</h3>
        <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
        <ul class="plain-list" tabindex="0" aria-label="Words found">
          {#each preview.items as { cue, response, clue }}<li>
              <Pair {cue} response={clue ?? response} unsaved />
            </li>{/each}
        </ul>
        {#if isSpelling}
          <p class="soft">
            <small>
              Pupils hear each word and see this clue. For a better one, write a sentence after the
              word and a dash.
            </small>
          </p>
        {/if}
        <SkippedRows report={{ skipped: preview.skipped, messages: preview.messages }} plain />
      {/if}
      <Checkbox
        label="These are spellings, to be dictated"
        bind:checked={() => isSpelling, (spelling) => (list.reading = { spelling })}
      />
      {#if preview}
        {const side = $derived(isSwapped ? "response_language" : "cue_language")}
        <div class="row">
          <LanguageChoice
            label="Language of the words"
            value={preview.choices[side]!}
            onchoose={(code) => (list.reading[side] = code)}
          />
          {#if !isSpelling}
            <button type="button" class="button" onclick={() => (list.reading.swap = !isSwapped)}>
              <Icon name="shuffle" />Swap sides
            </button>
          {/if}
        </div>
      {/if}
    </section>
  {/if}
</div>

<style>
  .halves {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 18rem), 1fr));
    gap: var(--space-4);
  }

  ul {
    max-height: 13rem;
    overflow-y: auto;
    font-size: var(--type-s);
  }

  li {
    border-top: 1px solid var(--line);
  }

  .row {
    align-items: end;
  }

  .row > :global(.field) {
    flex: 1 1 9rem;
  }
</style>
