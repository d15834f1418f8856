<!-- @component A select's options for some decks or lists, under a heading. -->
<script lang="ts">
  import type { Listed } from "../../../api/schema";
  import { titleOf } from "../../../locales/server";

  type Props = { label: string; entries: Listed[]; prefix?: string };
  let { label, entries, prefix = "" }: Props = $props();
</script>

{#if entries.length}
  <optgroup {label}>
    {#each entries as entry (entry.name)}
      <option value={prefix + entry.name}>
        {titleOf(entry)} ({entry.size.toLocaleString("en")})
      </option>
    {/each}
  </optgroup>
{/if}
