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
  let { tournament, round, first: given = "", onclose }: Props = $props();
  const boardOf = (id: string) => round.pairings.find(({ players }) => players.includes(id));
  const free = $derived(
    tournament.page.standings
      .filter(({ id, status }) => (boardOf(id) ? !boardOf(id)!.scores : status !== "left"))
      .sort((one, other) => one.name.localeCompare(other.name)),
  );
  let first = $state(untrack(() => given));
  const others = $derived(
    free.filter(
      (it) =>
        it.id !== first &&
        it.status !== "left" &&
        it.division === tournament.player(first)?.division,
    ),
  );
  // Someone who has no game is the obvious opponent, and nothing else is.
  let second = $derived(
    others.find(({ id, status }) => status === "playing" && !boardOf(id))?.id ?? "",
  );
  const displaced = $derived(
    [first, second]
      .flatMap((id) => boardOf(id)?.players ?? [])
      .filter((id) => id !== first && id !== second)
      .map(tournament.nameOf),
  );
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
      bind:value={first}
      options={[["", "–"], ...free.map(named)]}
    />
    <Select
      label="Opponent"
      bind:value={second}
      options={[
        ["", "–"],
        ...others.map(named),
        [BYE, "Nobody: a bye, worth a win"],
        [SITS_OUT, "Nobody: sits this round out"],
      ]}
    />
    <p role="status">
      {#if !second || !displaced.length}{""}
      {:else if displaced[1]}{displaced[0]} and {displaced[1]} then meet each other.
      {:else}{displaced[0]} then meets whoever has the bye, or else gets one.{/if}
    </p>
    <p>
      <button class="button primary" disabled={!first || !second} onclick={seat}>
        Save the pairing
      </button>
    </p>
    <ErrorMessage text={action.refusal} />
  {:else}
    <p>Every game has a result. Clear one to change its pairing.</p>
  {/if}
</Dialog>
