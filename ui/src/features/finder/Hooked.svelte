<!-- @component A word between the tiles that can go before and after it. -->
<script lang="ts">
  import type { HookedWord } from "../../api/schema";
  import { capital } from "../../lib/text/letters";

  let { word, front_hooks, back_hooks, definition, href }: HookedWord & { href: string } = $props();
</script>

<a {href}>
  <small>{front_hooks.join(" ")}</small>
  <strong>{capital(word)}</strong>
  <small>{back_hooks.join(" ")}</small>
  {#if definition}<small class="definition" dir="auto">{definition}</small>{/if}
</a>

<style>
  a {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    gap: 0 var(--space-2);
    align-items: center;
    height: 100%;
    min-height: 2.25rem;
    padding: var(--space-1) var(--space-2);
    border-radius: 0.625rem;
    background: var(--card);
    color: inherit;
    text-decoration: none;
  }

  a:hover {
    background: var(--accent-wash);
  }

  small {
    color: var(--ink-soft);
    line-height: 1.15;
  }

  small:first-child {
    text-align: right;
  }

  .definition {
    grid-column: 1 / -1;
    align-self: start;
    padding-block: var(--space-half);
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
