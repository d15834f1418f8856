<!-- @component Entering or correcting one pairing's result. -->
<script lang="ts">
  import { Action } from "../../../api/action.svelte";
  import type { ShownPairing } from "../../../api/schema";
  import { isConfirmed } from "../../../components/dialogs/confirmation";
  import Dialog from "../../../components/dialogs/Dialog.svelte";
  import ErrorMessage from "../../../components/states/ErrorMessage.svelte";
  import { gameAddress } from "../../../lib/browser/router.svelte";
  import ResultFields from "./ResultFields.svelte";
  import { SPREAD, type Tournament } from "./tournament";

  type Props = { tournament: Tournament; pairing: ShownPairing; onclose: () => void };
  let { tournament, pairing, onclose }: Props = $props();
  const { api, page } = $derived(tournament);
  const names = $derived(pairing.players.map(tournament.nameOf));
  const action = new Action();

  const run = async (work: () => Promise<unknown>) => (await action.run(work)) && onclose();
  const enter = (scores: number[], forfeit = false) =>
    run(() => api.enter(pairing.id, { scores, forfeit, replaces: pairing.scores }));

  async function clear() {
    const text = `The result ${pairing.scores!.join("–")} goes, and the game is to be played again.`;
    if (await isConfirmed(text, "Yes, clear it")) await api.clear(pairing.id);
  }
</script>

{#snippet choice(label: string, choose: () => unknown)}
  <button type="button" class="button" onclick={choose}>{label}</button>
{/snippet}

<Dialog title={names[1] ? `${names[0]} and ${names[1]}` : `The bye of ${names[0]}`} {onclose}>
  {#if !names[1]}
    <div class="row">
      {@render choice("A win by 50", () => enter([SPREAD, 0]))}
      {@render choice("Worth nothing", () => enter([0, 0]))}
      {@render choice("A loss by 50", () => enter([-SPREAD, 0]))}
    </div>
  {:else}
    <ResultFields {tournament} {pairing} onentered={onclose} />
    {#if pairing.game}<p><a href={gameAddress(pairing.game)}>See the game</a></p>{/if}
    {#if page.directs}
      <details>
        <summary>Not played</summary>
        <div class="row">
          {@render choice(`${names[0]} forfeits`, () => enter([0, SPREAD], true))}
          {@render choice(`${names[1]} forfeits`, () => enter([SPREAD, 0], true))}
          {#if pairing.scores}{@render choice("Clear the result…", () => run(clear))}{/if}
        </div>
      </details>
    {/if}
  {/if}
  <ErrorMessage text={action.refusal} />
</Dialog>
