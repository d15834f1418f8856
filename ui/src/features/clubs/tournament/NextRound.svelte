<!-- @component A director's next step: another round, or the end. -->
<script lang="ts">
  import { Action } from "../../../api/action.svelte";
  import { isConfirmed } from "../../../components/dialogs/confirmation";
  import ErrorMessage from "../../../components/states/ErrorMessage.svelte";
  import type { Tournament } from "./tournament";

  let { tournament }: { tournament: Tournament } = $props();
  const { page, api, missing, haveAllMet } = $derived(tournament);
  const number = $derived((page.rounds.at(-1)?.number ?? 0) + 1);
  const action = new Action();

  async function pair() {
    const body = { number, anyway: missing > 0 };
    const text = `Results still to come: ${missing}. The pairings would not take them into account.`;
    const waits = missing && page.pairing !== "round_robin";
    if (!waits || (await isConfirmed(text, "Pair anyway"))) await api.pair(body);
  }

  async function finish() {
    const text = `Results still to come: ${missing}. Games on the site still count when they end, and only a director can enter the others.`;
    if (!missing || (await isConfirmed(text, "Finish anyway")))
      await api.change({ finished: true });
  }
</script>

<div class="not-printed">
  <p class="row">
    {#if !haveAllMet}
      <button class={["button", { primary: !missing }]} onclick={() => action.run(pair)}>
        Pair round {number}
      </button>
    {/if}
    {#if page.rounds.length}
      <button
        class={["button", haveAllMet && !missing ? "primary" : "quiet"]}
        onclick={() => action.run(finish)}
      >
        <!-- @wc-context: a tournament -->
        Finish
      </button>
    {/if}
    <span class="soft" role="status">{missing ? `Results to come: ${missing}` : ""}</span>
  </p>
  <ErrorMessage text={action.refusal} />
</div>
