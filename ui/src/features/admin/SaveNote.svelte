<!-- @component How a save went. It leaves out refusals of `fields`, which show beside those. -->
<script lang="ts">
  import ErrorMessage from "../../components/states/ErrorMessage.svelte";
  import type { Saving } from "./site.svelte";

  let { saving, fields = [] }: { saving: Saving; fields?: string[] } = $props();
  const refusal = $derived(fields.some((field) => saving.refusalOf(field)) ? "" : saving.refusal);
  let note: HTMLElement;

  async function loadTheirs() {
    if (await saving.loadTheirs()) note.focus();
  }
</script>

<div class={{ stale: saving.isStale, silent: !refusal && !saving.note && !saving.isStale }}>
  <ErrorMessage text={refusal} />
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
    padding: var(--space-3);
    border-radius: 0.75rem;
    background: var(--accent-wash);
  }

  button {
    margin-top: var(--space-2);
  }
</style>
