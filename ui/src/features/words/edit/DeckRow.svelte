<!-- @component One pair of a deck, which its owner edits in place. -->
<script lang="ts">
  import { Action } from "../../../api/action.svelte";
  import type { DeckChange, DeckPage, DeckRow } from "../../../api/schema";
  import { isConfirmed } from "../../../components/dialogs/confirmation";
  import Pair from "../../../components/phrases/Pair.svelte";
  import PhrasePicture from "../../../components/phrases/PhrasePicture.svelte";
  import SayButton from "../../../components/phrases/SayButton.svelte";
  import { takeLostFocus } from "../../../lib/browser/focus";
  import { drafts, typedOf } from "./drafts.svelte";
  import RowForm from "./RowForm.svelte";
  import RowMedia from "./RowMedia.svelte";

  type Change = Omit<DeckChange, "revision">;
  type Props = {
    deck: DeckPage;
    row: DeckRow;
    edit: (edit: Change, note: string, undo?: Change) => Promise<void>;
  };
  let { deck, row, edit }: Props = $props();
  const action = new Action();
  const key = $derived(`${deck.name} ${row.id}`);
  const { sound, picture } = $derived(row);
  const cue = $derived({ text: row.cue, reading: row.reading, language: deck.cue_language });
  // Only a row that was just opened or closed takes the focus.
  let wasOpened = $state(false);

  const typed = () => typedOf(row);

  function open() {
    [drafts[key], wasOpened] = [typed(), true];
  }

  async function save() {
    await edit({ change: [{ id: row.id, ...drafts[key] }] }, `Saved “${drafts[key].cue}”.`);
    delete drafts[key];
  }

  async function remove() {
    const [removed, { cue, response }] = [key, row];
    const question = `Remove “${cue}”? Its sound or picture goes for good.`;
    if ((sound || picture) && !(await isConfirmed(question, "Yes, remove"))) return;
    const undo = cue && (response || deck.has_spellings) ? { add: [typed()] } : undefined;
    await edit({ remove: [row.id] }, `Removed “${cue}”.`, undo);
    delete drafts[removed];
  }

  const focusField = (item: HTMLElement) => takeLostFocus(item.querySelector("input")!);
</script>

{#if drafts[key]}
  <li {@attach wasOpened && focusField}>
    <RowForm label="Edit {row.cue}" {deck} bind:typed={drafts[key]} {action} onsave={save}>
      <RowMedia deck={deck.name} {row} {action} />
      <button class="button primary">Save</button>
      <button type="button" class="button" onclick={() => delete drafts[key]}>Cancel</button>
      <button type="button" class="button quiet" onclick={() => action.run(remove)}>Remove</button>
    </RowForm>
  </li>
{:else}
  <li>
    <Pair
      cue={{ ...cue, picture }}
      response={{
        text: row.response,
        reading: row.response_reading,
        language: deck.response_language,
        picture,
        sound: deck.has_spellings ? null : sound,
      }}
      sentence={row.sentence ? { text: row.sentence, language: deck.cue_language } : null}
    />
    {#if row.cue && row.response}<PhrasePicture name={picture} />{/if}
    {#if sound}<SayButton phrase={{ ...cue, sound }} />{/if}
    {#if deck.may_edit}
      <button
        class="button quiet"
        aria-label="Edit {row.cue}"
        onclick={open}
        {@attach wasOpened && takeLostFocus}
      >
        Edit
      </button>
    {/if}
  </li>
{/if}

<style>
  li {
    display: flex;
    align-items: center;
    border-top: 1px solid var(--line);
  }

  .quiet {
    color: var(--accent);
    font-size: var(--type-s);
  }
</style>
