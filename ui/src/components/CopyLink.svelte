<!-- @component A link to pass on. It shows in full, as plain HTTP has no clipboard. -->
<script lang="ts">
  let { label, path }: { label: string; path: string } = $props();
  const link = $derived(location.origin + path);
  let field: HTMLInputElement;
  let note = $state("");

  async function copy() {
    field.select();
    try {
      await navigator.clipboard.writeText(link);
      note = "Copied.";
    } catch {
      note = "The link is selected: copy it from there.";
    }
  }
</script>

<div class="row">
  <label class="field">{label}<input bind:this={field} readonly value={link} /></label>
  <button type="button" class="button primary" onclick={copy}>Copy</button>
  <p class="soft" role="status">{note}</p>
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
