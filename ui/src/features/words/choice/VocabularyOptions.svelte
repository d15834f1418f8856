<!-- @component A select's options for some decks or lists, under a heading. -->
<script lang="ts">
  import type { Entry } from "../api";

  type Props = { label: string; entries: Entry[]; prefix?: string };
  let { label, entries, prefix = "" }: Props = $props();
</script>

{#if entries.length}
  <optgroup {label}>
    {#each entries as { name, title, size } (name)}
      <option value={prefix + name}>{title} ({size.toLocaleString("en")})</option>
    {/each}
  </optgroup>
{/if}
