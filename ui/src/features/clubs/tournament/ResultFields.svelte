<!-- @component A pairing's two scores, or its winner. It goes inside a form. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { Action } from "../../../api/action.svelte";
  import type { ShownPairing } from "../../../api/schema";
  import { isConfirmed } from "../../../components/dialogs/confirmation";
  import Field from "../../../components/forms/Field.svelte";
  import ErrorMessage from "../../../components/states/ErrorMessage.svelte";
  import { gameAddress, router } from "../../../lib/browser/router.svelte";
  import { SPREAD, type Tournament } from "./tournament";

  // A score outside these has probably lost or gained a digit.
  const [LOWEST, HIGHEST] = [100, 800];

  type Props = { tournament: Tournament; pairing: ShownPairing; onentered?: () => void };
  let { tournament, pairing, onentered }: Props = $props();
  const names = $derived(pairing.players.map(tournament.nameOf));
  /** The result that this viewer saw, so that one which comes meanwhile is not overwritten unseen. */
  let replaces = untrack(() => pairing.scores);
  let scores = $state<(number | null)[]>([...(replaces ?? [null, null])]);
  const action = new Action();

  async function enter(event: MouseEvent & { currentTarget: HTMLButtonElement }, given = scores) {
    event.preventDefault();
    if (!event.currentTarget.form!.reportValidity()) return;
    const isOdd = given === scores && scores.some((it) => it! < LOWEST || it! > HIGHEST);
    const question = `${names[0]} ${given[0]}, ${names[1]} ${given[1]}: that is an unusual score.`;
    if (isOdd && !(await isConfirmed(question, "Yes, it is right"))) return;
    const result = { scores: given as number[], replaces };
    if (await action.run(() => tournament.api.enter(pairing.id, result))) onentered?.();
    else if (action.values.one !== undefined)
      replaces = [Number(action.values.one), Number(action.values.other)];
  }

  async function play() {
    const isOwn = tournament.isOwn(pairing);
    const { id } = await tournament.api.play(pairing.id);
    if (isOwn) router.go(gameAddress(id));
  }
</script>

{#if !tournament.game.isScoreless}
  <div class="scores">
    {#each names as name, seat}
      <Field label={name} type="number" inputmode="numeric" required bind:value={scores[seat]} />
    {/each}
  </div>
{/if}
<div class="row">
  {#if tournament.game.isScoreless}
    {#each names as name, seat}
      <button
        class="button primary"
        onclick={(event) => enter(event, seat ? [0, SPREAD] : [SPREAD, 0])}
      >
        {name} won
      </button>
    {/each}
  {:else}
    <button class="button primary" onclick={enter}>Save the result</button>
  {/if}
  {#if tournament.mayPlay(pairing)}
    <button type="button" class="button quiet" onclick={() => action.run(play)}>
      Play it on the site
    </button>
  {/if}
</div>
<ErrorMessage text={action.refusal} />

<style>
  .scores {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-3);
    align-items: end;
    overflow-wrap: anywhere;
  }

  .scores :global(input) {
    font: 600 var(--type-xl) var(--display);
  }
</style>
