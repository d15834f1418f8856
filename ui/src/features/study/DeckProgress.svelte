<!-- @component How far a player has got with one deck, and the way in. -->
<script lang="ts">
  import type { DeckCounts } from "../../api/schema";
  import { studyAddress } from "../../lib/browser/router.svelte";
  import { titleOf } from "../../locales/server";

  let { counts }: { counts: DeckCounts } = $props();
  const { deck, known, learning, due, new_today } = $derived(counts);
  const title = $derived(titleOf(counts));
</script>

<article class="panel stack space-2" aria-label={title}>
  <h3><a href="{studyAddress(deck)}/words">{title}</a></h3>
  <div class="shares" aria-hidden="true">
    <span class="known" style:flex={known}></span>
    <span class="learning" style:flex={learning}></span>
    <span style:flex={counts.new}></span>
  </div>
  <p class="soft">{known} known · {learning} learning · {counts.new} new</p>
  <p class="row">
    {#if due || new_today}
      <a class="button primary" href={studyAddress(deck)}>Study</a>
      <span>{due} due, {new_today} new today</span>
    {:else}
      <strong>Done for today</strong>
    {/if}
  </p>
  {#if counts.put_off}<p class="soft">Reviews left for later days: {counts.put_off}</p>{/if}
</article>

<style>
  h3 a {
    color: inherit;
  }

  .shares {
    display: flex;
    height: 0.75rem;
    overflow: hidden;
    border-radius: 1rem;
    background: var(--line);
  }

  .known {
    background: var(--triple-letter);
  }

  .learning {
    background: var(--double-word);
  }
</style>
