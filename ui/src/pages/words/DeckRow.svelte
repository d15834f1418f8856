<!-- @component One pair of a deck, which its owner edits in place. -->
<script lang="ts">
  import type { DeckPage, DeckChange, NumberedRow } from "../../api/schema";
  import { takeLostFocus } from "../../lib/focus";
  import { Task } from "../../lib/task.svelte";
  import Pair from "./Pair.svelte";
  import RowForm, { type Texts } from "./RowForm.svelte";

  type Props = {
    deck: DeckPage;
    row: NumberedRow;
    edit: (edit: Omit<DeckChange, "revision">, note: string) => Promise<void>;
  };
  let { deck, row, edit }: Props = $props();
  const task = new Task();
  // Null until first opened, so that only a row that was just closed takes the focus.
  let editing = $state<boolean | null>(null);

  async function save(texts: Texts) {
    await edit({ change: [{ index: row.index, ...texts }] }, `Saved “${texts.cue}”.`);
    editing = false;
  }

  const remove = () => task.run(() => edit({ remove: [row.index] }, `Removed “${row.cue}”.`));
</script>

<li>
  {#if editing}
    <RowForm label="Edit {row.cue}" {deck} {row} {task} onsave={save}>
      {#snippet buttons()}
        <button class="button primary">Save</button>
        <button type="button" class="button" onclick={() => (editing = false)}>Cancel</button>
        <button type="button" class="button quiet" onclick={remove}>Remove</button>
      {/snippet}
    </RowForm>
  {:else}
    <Pair
      cue={{ text: row.cue, reading: row.reading, language: deck.cue_language }}
      response={{ text: row.response, language: deck.response_language }}
    />
    {#if deck.may_edit}
      <button
        class="button quiet"
        aria-label="Edit {row.cue}"
        onclick={() => (editing = true)}
        {@attach editing === false && takeLostFocus}
      >
        Edit
      </button>
    {/if}
  {/if}
</li>

<style>
  li {
    display: flex;
    align-items: center;
    border-top: 1px solid var(--line);
  }

  .quiet {
    color: var(--accent);
    font-size: 0.9375rem;
  }
</style>
