<!-- @component What was left out, and why. `count` may be more than the server listed. -->
<script lang="ts">
  import { counted } from "../../lib/wording";

  type Row = { line?: number | null; item?: number; reason: string };
  let { rows, count = rows.length }: { rows: Row[]; count?: number } = $props();
  const [FIRST, MORE] = [5, 500];
  let shown = $state(FIRST);
</script>

{#if count}
  <section class="stack" aria-label="Skipped rows" style:--space="0.4rem">
    <h3>{counted(count, "row")} skipped</h3>
    <ul class="plain-list">
      {#each rows.slice(0, shown) as { line, item, reason }}
        <li><strong>{line ? `Line ${line}` : `Item ${item}`}:</strong> {reason}</li>
      {/each}
    </ul>
    {#if shown < rows.length}
      <p>
        <button type="button" class="button" onclick={() => (shown += MORE)}>
          Show more skipped rows
        </button>
      </p>
    {:else if count > rows.length}
      <p>And {(count - rows.length).toLocaleString()} more.</p>
    {/if}
  </section>
{/if}

<style>
  section {
    padding: 0.875rem 1rem;
    border-radius: 0.875rem;
    background: var(--accent-wash);
    font-size: 0.9375rem;
    overflow-wrap: anywhere;
  }
</style>
