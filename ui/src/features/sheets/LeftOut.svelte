<!-- @component The words that a grid could not hold. -->
<script lang="ts">
  import type { DeckSheet } from "../../api/schema";

  let { sheet }: { sheet: DeckSheet } = $props();
  const words = $derived(sheet.grid!.left_out.map((at) => sheet.entries[at].word));
</script>

{#if words.length}
  <p>
    Left out, as they do not fit:
    <bdi lang={words[0].language}>{words.map(({ text }) => text).join(", ")}</bdi>
  </p>
{/if}
