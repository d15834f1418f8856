<script lang="ts">
  import { untrack } from "svelte";
  import type { DeckPage, DeckChange } from "../../../api/schema";
  import { decks } from "../api";
  import Field from "../../../components/forms/Field.svelte";
  import { takeLostFocus } from "../../../lib/browser/focus";
  import { languageName } from "../../../lib/text/languages";
  import { Task } from "../../../api/task.svelte";
  import LanguageChoice from "../LanguageChoice.svelte";
  import AddRows from "./AddRows.svelte";
  import DeckRow from "./DeckRow.svelte";
  import { Editor } from "./editor.svelte";
  import VocabularyFrame from "./VocabularyFrame.svelte";

  type Change = Omit<DeckChange, "revision">;
  const SIDES = [
    ["cue_language", "Language of the words"],
    ["response_language", "Language of the translations"],
  ] as const;

  let { name }: { name: string } = $props();
  const editor = new Editor<DeckPage, Change>(
    "decks",
    decks,
    untrack(() => name),
  );
  const relabelling = new Task();
  let search = $state("");
  /** Where each page up to the one shown starts. */
  let starts = $state<number[]>([]);
  let note = $state("");
  let heading = $state<HTMLElement>();

  $effect(() => void editor.show({ search: search.trim(), start: starts.at(-1) }));

  async function edit(change: Change, done: string) {
    note = "";
    await editor.edit(change);
    note = done;
    if (change.remove) takeLostFocus(heading!);
  }

  function turnTo(pages: number[]) {
    starts = pages;
    heading!.focus();
  }
</script>

<VocabularyFrame
  {editor}
  languages={(deck) => SIDES.map(([side]) => languageName(deck[side])).join(" → ")}
  downloads={{
    Anki: decks.download(name, { format: "apkg" }),
    CSV: decks.download(name, { format: "csv" }),
    JSON: decks.download(name, { format: "json" }),
  }}
>
  {#snippet contents(deck)}
    <section class="panel stack" aria-labelledby="pairs" style:--space="0.625rem">
      <h2 id="pairs" tabindex="-1" bind:this={heading}>Pairs</h2>
      <Field
        label="Search"
        type="search"
        autocomplete="off"
        bind:value={() => search, (text) => ([search, starts] = [text, []])}
      />
      <div>
        {#if deck.may_edit}
          <AddRows {deck} {edit} onchange={() => editor.show()} />
          <details>
            <summary>Languages</summary>
            <div class="languages">
              {#each SIDES as [side, label] (side)}
                <LanguageChoice
                  {label}
                  value={deck[side]}
                  onchoose={(code) =>
                    relabelling.run(() => edit({ [side]: code }, "Saved the language."))}
                />
              {/each}
            </div>
            <p class="refusal" role="alert">{relabelling.refusal}</p>
          </details>
        {/if}
        <p class="soft" role="status">{note}</p>
      </div>
      {#if deck.rows.length}
        <ul class="plain-list" aria-label="Pairs">
          {#each deck.rows as row (row.id)}
            <DeckRow {deck} {row} {edit} onchange={() => editor.show()} />
          {/each}
        </ul>
      {:else}
        <p class="soft" role="status">{search ? `No pair has “${search}”.` : "No more pairs."}</p>
      {/if}
      {#if starts.length || deck.next !== null}
        <div class="row">
          <button
            class="button"
            disabled={!starts.length}
            onclick={() => turnTo(starts.slice(0, -1))}
          >
            Previous
          </button>
          <button
            class="button"
            disabled={deck.next === null}
            onclick={() => turnTo([...starts, deck.next!])}
          >
            Next
          </button>
        </div>
      {/if}
      {#if deck.credit}<p class="soft"><small>{deck.credit}</small></p>{/if}
    </section>
  {/snippet}
</VocabularyFrame>

<style>
  .languages {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr));
    gap: 0.5rem;
    padding-bottom: 0.5rem;
  }
</style>
