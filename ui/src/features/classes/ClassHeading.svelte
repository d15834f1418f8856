<!-- @component A class's title, and the ways between its teacher's pages. -->
<script lang="ts">
  import { classAddress, router } from "../../lib/browser/router.svelte";

  let { id, title, archived }: { id: string; title: string; archived?: boolean } = $props();
  const tabs = $derived([
    [classAddress(id), "Work"],
    [`${classAddress(id)}/markbook`, "Markbook"],
    [`${classAddress(id)}/forgetting`, /* @wc-context: a class's page */ "Forgetting"],
  ]);
</script>

<div class="row heading">
  <h1>
    <bdi>{title}</bdi>
    {#if archived}<span class="label">Archived</span>{/if}
  </h1>
  <nav class="row tabs not-printed" aria-label="Class">
    {#each tabs as [href, name] (href)}
      <a {href} aria-current={router.path === href ? "page" : undefined}>{name}</a>
    {/each}
  </nav>
</div>
