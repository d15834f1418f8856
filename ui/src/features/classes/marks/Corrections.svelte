<!-- @component Offers an assignment the edits that its deck has had since it was set. -->
<script lang="ts">
  import { createQuery } from "@tanstack/svelte-query";
  import { Action } from "../../../api/action.svelte";
  import type { Correction } from "../../../api/schema";
  import Checkbox from "../../../components/forms/Checkbox.svelte";
  import ErrorMessage from "../../../components/states/ErrorMessage.svelte";
  import { focusPage } from "../../../lib/browser/focus";
  import { assignments } from "../api";

  let { id, assignment }: { id: string; assignment: string } = $props();

  const offer = createQuery(() => assignments.correctionsQuery(id, assignment));
  const items = $derived(offer.data?.items ?? []);
  const passedOver = $state<Record<string, boolean>>({});
  const chosen = $derived(items.filter((item) => !passedOver[item.id]));
  const total = (count: "gained" | "lost") => chosen.reduce((sum, item) => sum + item[count], 0);
  const action = new Action();

  async function take(taken: Correction[]) {
    await assignments.takeCorrections(
      id,
      assignment,
      taken.map((item) => item.id),
    );
    focusPage();
  }
</script>

{#if items.length}
  <section class="panel stack space-2" aria-labelledby="corrections">
    <h2 id="corrections">The deck has been edited</h2>
    <ul class="plain-list">
      {#each items as item (item.id)}
        <li>
          <Checkbox
            label="{item.cue} = {item.response} → {item.new_cue} = {item.new_response}"
            bind:checked={() => !passedOver[item.id], (on) => (passedOver[item.id] = !on)}
          />
        </li>
      {/each}
    </ul>
    <p>
      This homework keeps the words that it was set with, until you take the changes. Answers that
      would become right: {total("gained")}. Answers that would stop being right: {total("lost")}.
    </p>
    <p class="row">
      <button
        class="button primary"
        disabled={!chosen.length}
        onclick={() => action.run(() => take(chosen))}
      >
        Take the changes and mark again
      </button>
      <button class="button" onclick={() => action.run(() => take([]))}>Keep it as it was</button>
    </p>
    <ErrorMessage text={action.refusal} />
  </section>
{/if}

<style>
  section {
    border-color: var(--accent);
    overflow-wrap: anywhere;
  }

  ul {
    max-height: 16rem;
    overflow: auto;
  }
</style>
