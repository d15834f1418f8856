<script lang="ts">
  import { onDestroy } from "svelte";
  import { addressOf } from "../kinds";
  import { draft } from "./draft.svelte";
  import DropToImport from "./DropToImport.svelte";
  import Preview from "./Preview.svelte";
  import Source from "./Source.svelte";

  // Or the next words that are added would replace that deck.
  onDestroy(() => draft.over && !draft.saving && draft.putBack());
</script>

<svelte:head><title>Add your words · Wordhall</title></svelte:head>
<DropToImport />

<div class="stack">
  <div class="row heading">
    <h1>
      {#if draft.over}A newer file for “{draft.over.title}”{:else}Add your words{/if}
    </h1>
    {#if draft.over}
      <a class="button" href={addressOf("decks", draft.over)}>Cancel</a>
    {:else if draft.file}
      <button class="button" disabled={draft.saving} onclick={() => draft.putBack()}>
        {draft.fileName ? "Change file" : "Edit the text"}
      </button>
    {/if}
  </div>
  {#if draft.file}<Preview />{:else}<Source />{/if}
</div>
