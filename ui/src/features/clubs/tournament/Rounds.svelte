<!-- @component One round at a time, with a director's changes to it. -->
<script lang="ts">
  import { Action } from "../../../api/action.svelte";
  import { isConfirmed } from "../../../components/dialogs/confirmation";
  import Icon from "../../../components/graphics/Icon.svelte";
  import Empty from "../../../components/states/Empty.svelte";
  import ErrorMessage from "../../../components/states/ErrorMessage.svelte";
  import PairingDialog from "./PairingDialog.svelte";
  import Pairings from "./Pairings.svelte";
  import SeatingDialog from "./SeatingDialog.svelte";
  import type { Tournament } from "./tournament";

  let { tournament }: { tournament: Tournament } = $props();
  const { page, api } = $derived(tournament);
  const count = $derived(page.rounds.length);
  // A new round takes everyone back to the current one.
  let turnedTo = $derived<number | undefined>(void count);
  const round = $derived(turnedTo === undefined ? tournament.currentRound : page.rounds[turnedTo]);
  const place = $derived(page.rounds.indexOf(round!));
  const mayChange = $derived(page.directs && !page.finished);
  const unpaired = $derived(round && place === count - 1 ? tournament.unpairedIn(round) : []);
  // By id, so that a dialog outlasts the round's last result, and closes if its pairing goes.
  let chosen = $state<string>();
  const pairing = $derived(
    page.rounds.flatMap((it) => [...it.pairings, ...it.byes]).find(({ id }) => id === chosen),
  );
  let seated = $state<{ first?: string }>();
  const action = new Action();

  async function takeBack(number: number) {
    const text = `The pairings of round ${number} go. It can then be paired again.`;
    if (await isConfirmed(text, "Yes, take it back")) await api.takeBack(number);
  }
</script>

{#if round}
  <section class="panel stack space-2" aria-labelledby="round">
    <div class="row heading">
      <h2 id="round" aria-live="polite">Round {round.number}</h2>
      {#if count > 1}
        <div class="not-printed">
          <button
            class="button quiet"
            aria-label="The round before"
            disabled={!place}
            onclick={() => (turnedTo = place - 1)}
          >
            <Icon name="back" />
          </button>
          <button
            class="button quiet"
            aria-label="The round after"
            disabled={place === count - 1}
            onclick={() => (turnedTo = place + 1)}
          >
            <Icon name="forward" />
          </button>
        </div>
      {/if}
    </div>
    {#each mayChange ? unpaired : [] as { id, name } (id)}
      <p class="row heading not-printed">
        <span><bdi>{name}</bdi> has no game in this round.</span>
        <button class="button" aria-label="Pair {name}" onclick={() => (seated = { first: id })}>
          <!-- @wc-context: a player -->
          Pair
        </button>
      </p>
    {/each}
    <Pairings {tournament} {round} onchoose={(id) => (chosen = id)} />
    {#if mayChange}
      <p class="row not-printed">
        <button class="button quiet" onclick={() => (seated = {})}>Change a pairing</button>
        {#if place === count - 1 && !round.pairings.some(({ scores }) => scores)}
          <button class="button quiet" onclick={() => action.run(() => takeBack(round.number))}>
            Take the round back…
          </button>
        {/if}
      </p>
      <ErrorMessage text={action.refusal} />
    {/if}
  </section>
  {#if pairing}<PairingDialog {tournament} {pairing} onclose={() => (chosen = undefined)} />{/if}
  {#if seated}<SeatingDialog
      {tournament}
      {round}
      {...seated}
      onclose={() => (seated = undefined)}
    />{/if}
{:else if !page.directs}
  <Empty>The first round has yet to be paired.</Empty>
{/if}
