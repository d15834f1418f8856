<!-- @component The way into study where the site cannot be reached, or else `children`. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { ALL_DECKS_ADDRESS, studyAddress } from "../../../lib/browser/router.svelte";
  import { titleOf } from "../../../locales/server";
  import { holding } from "./holder";
  import { countUnsent } from "./outbox";
  import { heldToday } from "./reserves";

  let { children }: { children?: Snippet } = $props();
  const player = holding().value?.player ?? "";
</script>

{#await heldToday() then decks}
  {#if decks.length}
    {const unsent = decks.reduce((sum, { deck }) => sum + countUnsent(player, deck), 0)}
    <section class="stack">
      <div class="row heading">
        <h1>Study with no connection</h1>
        {#if decks.filter(({ left }) => left).length > 1}
          <a class="button primary" href={ALL_DECKS_ADDRESS}>Study all decks</a>
        {/if}
      </div>
      <p class="soft">
        {#if unsent}Answers that will be sent when you are connected again: {unsent}.{:else}Your
          answers will be sent when you are connected again.{/if}
      </p>
      <div class="columns-that-fit">
        {#each decks as { deck, reserve, left } (deck)}
          <article class="panel stack space-2" aria-label={titleOf(reserve)}>
            <h2>{titleOf(reserve)}</h2>
            <p class="row">
              {#if left}
                <a class="button primary" href={studyAddress(deck)}>Study</a>
                <span>Cards today: {left}</span>
              {:else}
                <strong>Done for today</strong>
              {/if}
            </p>
          </article>
        {/each}
      </div>
    </section>
  {:else}
    {@render children?.()}
  {/if}
{/await}
