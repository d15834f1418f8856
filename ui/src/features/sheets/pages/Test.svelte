<script lang="ts">
  import type { SheetProps } from "../kinds";
  import Paper from "../Paper.svelte";
  import WordTable from "../WordTable.svelte";

  let { sheet, title }: SheetProps = $props();
  const papers = $derived(sheet.orders!.map((order) => order.map((at) => sheet.entries[at])));
</script>

{#each papers as entries, at}
  <Paper {title} label="Test {'AB'[at]}" credit={sheet.credit} isNamed>
    <WordTable
      {entries}
      corner={"AB"[at]}
      columns={[
        ["clue", "Question"],
        ["blank", "Answer"],
      ]}
    />
  </Paper>
{/each}
{#each papers as entries, at}
  <Paper {title} label="Key to test {'AB'[at]}" credit={sheet.credit}>
    <WordTable
      {entries}
      corner={"AB"[at]}
      columns={[
        ["clue", "Question"],
        ["word", "Answer"],
      ]}
    />
  </Paper>
{/each}
