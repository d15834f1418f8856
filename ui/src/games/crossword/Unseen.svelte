<script lang="ts">
  import type { CrosswordView } from "../../api/schema";
  import { capital } from "../../lib/text/letters";
  import { counted } from "../../lib/text/wording";

  let { view }: { view: CrosswordView } = $props();
  const total = $derived(view.unseen.reduce((sum, { count }) => sum + count, 0));
</script>

<details>
  <summary>{counted(view.bag, "tile")} in the bag · {total} unseen</summary>
  <ul class="plain-list" aria-label="Unseen tiles">
    {#each view.unseen as { letter, count }}
      <li>
        {#if letter}<b lang={view.language}>{capital(letter)}</b>{:else}Blank{/if}
        <span>×{count}</span>
      </li>
    {/each}
  </ul>
</details>

<style>
  details {
    font-size: var(--type-s);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(2.875rem, 1fr));
    gap: var(--space-1);
  }

  li {
    padding: var(--space-half) 0;
    border-radius: 0.5rem;
    background: var(--table);
    text-align: center;
    white-space: nowrap;
  }

  li:not(:has(b)) {
    grid-column: span 2;
  }

  b {
    font: 600 var(--type-m) var(--display);
  }

  span {
    color: var(--ink-soft);
    font-size: var(--type-xs);
  }
</style>
