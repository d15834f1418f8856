<!-- @component A link to pass on. -->
<script lang="ts">
  import { sharedLink } from "../../api/session.svelte";
  import { copyFrom } from "../../lib/browser/clipboard";
  import OnlyHere from "./OnlyHere.svelte";

  /** A whole `url`, in place of a `path`, is for this device. */
  let { label, path = "", url }: { label: string; path?: string; url?: string } = $props();
  const link = $derived(url ?? sharedLink(path));
  let field: HTMLInputElement;
  let note = $state("");

  async function copy() {
    note = (await copyFrom(field)) ? "Copied." : "The link is selected: copy it from there.";
  }
</script>

<div class="row">
  <label class="field">{label}<input bind:this={field} readonly value={link} /></label>
  <button type="button" class="button primary" onclick={copy}>Copy</button>
  <p class="soft" role="status">{note}</p>
  {#if !url}<OnlyHere />{/if}
</div>

<style>
  .row {
    align-items: end;
  }

  label {
    flex: 1 1 11rem;
  }

  p {
    flex-basis: 100%;
  }
</style>
