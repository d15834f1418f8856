<!-- @component The lines that an edit left out, and what the server had to guess. -->
<script lang="ts">
  import type { WordEdit } from "../../api/schema";

  let { report }: { report: WordEdit | null } = $props();
</script>

{#if report && (report.notes.length || report.skipped.length)}
  {const unlisted = $derived(report.skipped_count - report.skipped.length)}
  <ul class="plain-list" aria-label="Notes and skipped lines">
    {#each report.notes as note}<li>{note}</li>{/each}
    {#each report.skipped as { line, reason }}<li><strong>Line {line}:</strong> {reason}</li>{/each}
    {#if unlisted > 0}<li>And {unlisted.toLocaleString()} more.</li>{/if}
  </ul>
{/if}

<style>
  ul {
    padding-left: 0.75rem;
    border-left: 3px solid var(--line-strong);
    font-size: 0.9375rem;
    overflow-wrap: anywhere;
  }
</style>
