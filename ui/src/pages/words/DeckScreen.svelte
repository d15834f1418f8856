<script lang="ts">
  import { untrack } from "svelte";
  import type { DeckPage, DeckChange } from "../../api/schema";
  import { decks } from "../../api/words";
  import Field from "../../components/Field.svelte";
  import { takeLostFocus } from "../../lib/focus";
  import { Task } from "../../lib/task.svelte";
  import DeckRow from "./DeckRow.svelte";
  import EntryFrame from "./EntryFrame.svelte";
  import LanguageChoice from "./LanguageChoice.svelte";
  import { languageName } from "./languages";
  import { Opened } from "./opened.svelte";
  import RowForm from "./RowForm.svelte";

  type Change = Omit<DeckChange, "revision">;
  const SIDES = [
    ["cue_language", "Language of the words"],
    ["response_language", "Language of the translations"],
  ] as const;

  let { name }: { name: string } = $props();
  const opened = new Opened<DeckPage, Change>(
    "decks",
    decks,
    untrack(() => name),
  );
  const [adding, relabelling] = [new Task(), new Task()];
  let search = $state("");
  /** Where each page up to the one shown starts. */
  let starts = $state<number[]>([]);
  let note = $state("");
  let heading = $state<HTMLElement>();

  $effect(() => void opened.show({ search: search.trim(), start: starts.at(-1) }));

  async function edit(change: Change, done: string) {
    note = "";
    await opened.edit(change);
    note = done;
    if (change.remove) takeLostFocus(heading!);
  }

  function turnTo(pages: number[]) {
    starts = pages;
    heading!.focus();
  }
</script>

<EntryFrame
  {opened}
  languages={(deck) => SIDES.map(([side]) => languageName(deck[side])).join(" → ")}
  downloads={{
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
          <details>
            <summary>Add a pair</summary>
            <RowForm
              label="Add a pair"
              {deck}
              task={adding}
              onsave={(texts) => edit({ add: [texts] }, `Added “${texts.cue}”.`)}
            >
              {#snippet buttons()}<button class="button primary">Add</button>{/snippet}
            </RowForm>
          </details>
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
          <!-- Removing a pair renumbers the rest, and an open form must not pass to another. -->
          {#each deck.rows as row (`${row.index} ${deck.size}`)}<DeckRow
              {deck}
              {row}
              {edit}
            />{/each}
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
    </section>
  {/snippet}
</EntryFrame>

<style>
  .languages {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr));
    gap: 0.5rem;
    padding-bottom: 0.5rem;
  }
</style>
