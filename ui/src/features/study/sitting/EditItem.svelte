<!-- @component The deck's own editor, for the one row of a `page`. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { Action } from "../../../api/action.svelte";
  import type { DeckPage } from "../../../api/schema";
  import { decks } from "../../words/api";
  import { typedOf } from "../../words/edit/drafts.svelte";
  import RowForm from "../../words/edit/RowForm.svelte";

  let { page, onsaved }: { page: DeckPage; onsaved: () => Promise<unknown> } = $props();
  const [row] = untrack(() => page.rows);
  const action = new Action();
  let typed = $state(typedOf(row));

  async function save() {
    await decks.edit(page.name, { revision: page.revision, change: [{ id: row.id, ...typed }] });
    await onsaved();
  }
</script>

<RowForm label="Edit {row.cue}" deck={page} bind:typed {action} onsave={save}>
  <button class="button primary">Save</button>
</RowForm>
