<script lang="ts">
  import type { DeckPreview, ListPreview } from "../../../api/schema";
  import Select from "../../../components/Select.svelte";
  import { draft } from "./draft.svelte";

  let { preview }: { preview: DeckPreview | ListPreview } = $props();
  const read = $derived("items" in preview ? preview.choices.sheet : preview.sheet);
</script>

{#if preview.sheets.length > 1}
  <Select
    label="Sheet"
    value={draft.choices.sheet ?? read}
    options={preview.sheets.map((title) => [title, title])}
    onchoose={(sheet) => draft.readSheet(String(sheet))}
  />
{/if}
