<!-- @component The tools for serious players, above each of their pages. -->
<script lang="ts">
  import { withQuery } from "../../api/client";
  import { ANALYSIS_ADDRESS, router } from "../../lib/browser/router.svelte";

  const words = $derived(router.query.get("words"));
  const tools = $derived([
    ["/puzzles", "Puzzles"],
    [ANALYSIS_ADDRESS, "Analyse"],
    ["/find", "Find words"],
    ["/judge", "Judge"],
  ]);
</script>

<nav class="row" aria-label="Tools">
  {#each tools as [href, name] (href)}
    <a
      href={withQuery(href, { words })}
      aria-current={router.path.startsWith(href) ? "page" : undefined}
    >
      {name}
    </a>
  {/each}
</nav>

<style>
  nav {
    gap: 0.125rem;
  }

  a {
    padding: 0.3rem 0.6rem;
    border-radius: 1rem;
    color: var(--ink-soft);
    font-size: 0.875rem;
    font-weight: 700;
    text-decoration: none;
  }

  a:is(:hover, [aria-current]) {
    background: var(--accent-wash);
    color: var(--ink);
  }
</style>
