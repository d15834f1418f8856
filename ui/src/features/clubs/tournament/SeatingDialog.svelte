<!-- @component A director says who meets whom. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { Action } from "../../../api/action.svelte";
  import type { ShownRound, TournamentStanding } from "../../../api/schema";
  import Dialog from "../../../components/dialogs/Dialog.svelte";
  import Select from "../../../components/forms/Select.svelte";
  import ErrorMessage from "../../../components/states/ErrorMessage.svelte";
  import type { Tournament } from "./tournament";

  const [BYE, SITS_OUT] = ["bye", "out"];

  type Props = { tournament: Tournament; round: ShownRound; first?: string; onclose: () => void };
  let { tournament, round, first: given, onclose }: Props = $props();
  const finished = $derived(round.pairings.flatMap((it) => (it.scores ? it.players : [])));
  const free = $derived(
    tournament.page.standings
      .filter(({ id }) => !finished.includes(id))
      .sort((one, other) => one.name.localeCompare(other.name)),
  );
  let first = $state(untrack(() => given ?? free[0]?.id));
  const others = $derived(
    free.filter(
      ({ id, division }) => id !== first && division === tournament.player(first).division,
    ),
  );
  const spare = $derived([
    ...round.byes.map(({ players }) => players[0]),
    ...tournament.unpairedIn(round).map(({ id }) => id),
  ]);
  let chosen = $state<string>();
  const second = $derived(chosen ?? others.find(({ id }) => spare.includes(id))?.id ?? BYE);
  const action = new Action();

  const named = ({ id, name }: TournamentStanding): [string, string] => [id, name];

  async function seat(event: Event) {
    event.preventDefault();
    const isAlone = [BYE, SITS_OUT].includes(second);
    const seating = { first, second: isAlone ? null : second, sit_out: second === SITS_OUT };
    if (await action.run(() => tournament.api.seat(round.number, seating))) onclose();
  }
</script>

<Dialog title="Round {round.number}" {onclose}>
  {#if free.length}
    <Select
      label="Player, who starts"
      value={first}
      onchoose={(id) => ([first, chosen] = [id, undefined])}
      options={free.map(named)}
    />
    <Select
      label="Opponent"
      value={second}
      onchoose={(id) => (chosen = id)}
      options={[
        ...others.map(named),
        [BYE, "Nobody: a bye, worth a win"],
        [SITS_OUT, "Nobody: sits this round out"],
      ]}
    />
    <p class="soft">
      Those who lose their opponents by this meet each other. One left over has a bye.
    </p>
    <p><button class="button primary" onclick={seat}>Save the pairing</button></p>
    <ErrorMessage text={action.refusal} />
  {:else}
    <p>Every game has a result. Clear one to change its pairing.</p>
  {/if}
</Dialog>
