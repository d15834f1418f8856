<!-- @component A deck's or a list's heading, which its owner renames in place. -->
<script lang="ts">
  import { Action } from "../../../api/action.svelte";
  import type { DeckPage, ListPage } from "../../../api/schema";
  import Field from "../../../components/forms/Field.svelte";
  import { takeLostFocus } from "../../../lib/browser/focus";
  import type { Editor } from "./editor.svelte";
  import { titleOf } from "../../../locales/server";

  let { editor, detail }: { editor: Editor; detail: DeckPage | ListPage } = $props();
  const saving = new Action();
  let typed = $state<string | null>(null);
  let hasOpened = $state(false);

  async function save(event: SubmitEvent) {
    event.preventDefault();
    if (await saving.run(() => editor.edit({ title: typed! }))) typed = null;
  }
</script>

<div class="row">
  <h1>{titleOf(detail)}</h1>
  {#if detail.may_edit && typed === null}
    <button
      class="button quiet"
      onclick={() => ([typed, hasOpened] = [detail.title, true])}
      {@attach hasOpened && takeLostFocus}
    >
      Rename
    </button>
  {/if}
</div>
{#if typed !== null}
  <form class="stack space-2" onsubmit={save}>
    <Field label="Title" refusal={saving.refusal} bind:value={typed} {@attach takeLostFocus} />
    <div class="row">
      <button class="button primary">Save title</button>
      <button type="button" class="button" onclick={() => (typed = null)}>Cancel</button>
    </div>
  </form>
{/if}

<style>
  .row {
    row-gap: 0;
  }

  h1 {
    min-width: 0;
    margin-right: var(--space-3);
    font-size: clamp(var(--type-2xl), 5vw, var(--type-4xl));
  }

  /* Its text lines up with the title when it wraps to a line of its own. */
  .quiet {
    margin-left: calc(-1 * var(--space-3));
    color: var(--accent);
  }

  form {
    max-width: 30rem;
    padding-bottom: var(--space-2);
  }
</style>
