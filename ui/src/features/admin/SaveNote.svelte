<!-- @component How a save went. It leaves out refusals of `fields`, which show beside those. -->
<script lang="ts">
  import type { Saving } from "./site.svelte";

  let { saving, fields = [] }: { saving: Saving; fields?: string[] } = $props();
  const refusal = $derived(fields.some((field) => saving.refusalOf(field)) ? "" : saving.refusal);
  let note: HTMLElement;

  async function loadTheirs() {
    if (await saving.loadTheirs()) note.focus();
  }
</script>

<div class={{ stale: saving.isStale, silent: !refusal && !saving.note && !saving.isStale }}>
  <p class="refusal" role="alert">{refusal}</p>
  {#if saving.isStale}
    <button type="button" class="button" onclick={loadTheirs}>Load their version</button>
  {/if}
  <p bind:this={note} class="soft" role="status" tabindex="-1">{saving.note}</p>
</div>

<style>
  /* Out of the layout, yet there for a screen reader to watch. */
  .silent {
    position: absolute;
  }

  .stale {
    padding: 0.875rem;
    border-radius: 0.75rem;
    background: var(--accent-wash);
  }

  button {
    margin-top: 0.625rem;
  }
</style>
