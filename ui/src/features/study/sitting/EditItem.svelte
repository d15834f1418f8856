<!-- @component The deck's own editor, for the one item that is being studied. -->
<script lang="ts">
  import { Action } from "../../../api/action.svelte";
  import { messageOf } from "../../../api/client";
  import type { DeckPage, Typed } from "../../../api/schema";
  import ErrorMessage from "../../../components/states/ErrorMessage.svelte";
  import { decks } from "../../words/api";
  import { typedOf } from "../../words/edit/drafts.svelte";
  import RowForm from "../../words/edit/RowForm.svelte";

  type Props = { deck: string; id: string; onsaved: () => Promise<unknown> };
  let { deck, id, onsaved }: Props = $props();
  const action = new Action();
  let typed = $state<Typed>();

  async function read(): Promise<DeckPage> {
    const page = await decks.read(deck, { item: id });
    typed = page.rows.map(typedOf)[0];
    return page;
  }

  async function save() {
    // Words that were added meanwhile, as from one's reading, are no reason to refuse it.
    const { revision } = await decks.read(deck, { item: id });
    await decks.edit(deck, { revision, change: [{ id, ...typed! }] });
    await onsaved();
  }
</script>

{#await read() then page}
  {#if !page.may_edit}
    <p>Only its owner can change this deck. You can write a note on the card instead.</p>
  {:else if typed}
    <RowForm label="Edit {typed.cue}" deck={page} bind:typed {action} onsave={save}>
      <button class="button primary">Save</button>
    </RowForm>
  {:else}
    <p>That word is no longer in the deck.</p>
  {/if}
{:catch error}
  <ErrorMessage text={messageOf(error)} />
{/await}
