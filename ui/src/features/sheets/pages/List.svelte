<script lang="ts">
  import type { SheetProps } from "../kinds";
  import Paper from "../Paper.svelte";
  import WordTable from "../WordTable.svelte";

  let { sheet, title }: SheetProps = $props();
  const { entries } = $derived(sheet);
  const hasMeanings = $derived(entries.some(({ meaning }) => meaning.text || meaning.picture));
  const heading = $derived(entries[0].is_spelling ? "Sentence or meaning" : "Meaning");
</script>

<Paper {title} credit={sheet.credit}>
  <WordTable
    {entries}
    columns={hasMeanings
      ? [
          ["word", "Word"],
          ["meaning", heading],
        ]
      : [["word", "Word"]]}
  />
</Paper>
