<!-- @component The viewer's own games that wait for them, and whether they play on. -->
<script lang="ts">
  import { Action } from "../../../api/action.svelte";
  import ErrorMessage from "../../../components/states/ErrorMessage.svelte";
  import { gameAddress } from "../../../lib/browser/router.svelte";
  import ResultFields from "./ResultFields.svelte";
  import type { Tournament } from "./tournament";

  let { tournament }: { tournament: Tournament } = $props();
  const { page, api } = $derived(tournament);
  const own = $derived(
    page.finished ? undefined : page.standings.find(({ id }) => id === page.you),
  );
  /** Those being typed in stay, so that a rival result is met by its refusal and not by silence. */
  let begun = $state<string>();
  const waiting = $derived(
    page.rounds.flatMap(({ number, pairings }) =>
      pairings
        .filter((it) => tournament.isOwn(it) && (!it.scores || it.id === begun))
        .map((pairing) => ({ number, pairing })),
    ),
  );
  const action = new Action();
</script>

{#if own}
  <div class="columns-that-fit not-printed" style:--column="26rem">
    {#each waiting as { number, pairing } (pairing.id)}
      {const [first, second] = $derived(pairing.players.map(tournament.nameOf))}
      <form class="table stack space-2" oninput={() => (begun = pairing.id)}>
        <p class="label">
          Round {number}{#if pairing.board && !pairing.game}, board {pairing.board}{/if}
        </p>
        <h2>
          {pairing.players[0] === own.id
            ? `You start against ${second}`
            : `${first} starts against you`}
        </h2>
        {#if pairing.game}
          <p><a class="button primary" href={gameAddress(pairing.game)}>Go to your game</a></p>
        {:else}
          <ResultFields {tournament} {pairing} onentered={() => (begun = undefined)} />
        {/if}
      </form>
    {/each}
  </div>
  {#if own.status !== "left" && !page.directs}
    {const isOut = $derived(own.status === "sitting_out")}
    <p class="row not-printed">
      {#if isOut}<span role="status">You will not be paired.</span>{/if}
      <button
        class={["button", { quiet: !isOut }]}
        onclick={() =>
          action.run(() => api.changeEntry(own.id, { status: isOut ? "playing" : "sitting_out" }))}
      >
        {isOut ? "I'm back" : "Sit the next rounds out"}
      </button>
    </p>
    <ErrorMessage text={action.refusal} />
  {/if}
{/if}

<style>
  div:not(:has(form)) {
    display: none;
  }

  h2 {
    overflow-wrap: anywhere;
  }
</style>
