<script lang="ts">
  import { draft } from "./draft.svelte";
  import DropToImport from "./DropToImport.svelte";
  import Preview from "./Preview.svelte";
  import Source from "./Source.svelte";
</script>

<svelte:head><title>Add your words · Wordhall</title></svelte:head>
<DropToImport />

<div class="stack">
  <div class="row heading">
    <h1>Add your words</h1>
    {#if draft.file}
      <button class="button" disabled={draft.saving} onclick={() => draft.putBack()}>
        {draft.fileName ? "Change file" : "Edit the text"}
      </button>
    {/if}
  </div>
  {#if draft.file}<Preview />{:else}<Source />{/if}
</div>
