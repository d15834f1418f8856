<!-- @component Offers an assignment the edits that its deck has had since it was set. -->
<script lang="ts">
  import { createQuery } from "@tanstack/svelte-query";
  import { Action } from "../../api/action.svelte";
  import ErrorMessage from "../../components/states/ErrorMessage.svelte";
  import { assignments } from "./api";

  let { id, assignment }: { id: string; assignment: string } = $props();

  const SHOWN = 8;

  const offer = createQuery(() => assignments.correctionsQuery(id, assignment));
  const action = new Action();
  const take = () => action.run(() => assignments.takeCorrections(id, assignment));
</script>

{#if offer.data?.items.length}
  {const { items, gained, lost } = $derived(offer.data)}
  <section class="panel stack space-2" aria-labelledby="corrections">
    <h2 id="corrections">The deck has been edited</h2>
    <ul class="plain-list">
      {#each items.slice(0, SHOWN) as item (item.id)}
        <li>
          <span class="soft"><bdi>{item.cue}</bdi> = <bdi>{item.response}</bdi></span> →
          <strong><bdi>{item.new_cue}</bdi> = <bdi>{item.new_response}</bdi></strong>
        </li>
      {/each}
    </ul>
    {#if items.length > SHOWN}<p class="soft">Edited words in all: {items.length}.</p>{/if}
    <p>
      This homework keeps the words that it was set with, until you take the changes. Answers that
      would become right: {gained}. Answers that would stop being right: {lost}.
    </p>
    <p><button class="button primary" onclick={take}>Take the changes and mark again</button></p>
    <ErrorMessage text={action.refusal} />
  </section>
{/if}

<style>
  section {
    border-color: var(--accent);
    overflow-wrap: anywhere;
  }
</style>
