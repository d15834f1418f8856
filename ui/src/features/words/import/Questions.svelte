<!-- @component What the reader was unsure of, each with its guess as the answer. -->
<script lang="ts">
  import { draft, TABLE_CHOICES } from "./draft.svelte";
  import TableChoice from "./TableChoice.svelte";
</script>

{#if draft.asked.length}
  <section class="stack space-2" aria-labelledby="questions">
    <h3 id="questions">Please check</h3>
    {#each TABLE_CHOICES.filter((each) => draft.asked.includes(each)) as choice (choice)}
      <TableChoice {choice} />
    {/each}
    {#if draft.asked.includes("columns")}
      <p>Other columns might do as well. Are the right ones chosen below?</p>
    {/if}
    {#if draft.asked.includes("languages")}
      <p>A language was hard to tell. Are the right ones chosen below?</p>
    {/if}
  </section>
{/if}

<style>
  section {
    padding: var(--space-3) var(--space-4) var(--space-3);
    border: 1.5px solid var(--accent);
    border-radius: 0.875rem;
  }
</style>
