<!-- @component Who came, and how they are to be paired. -->
<script lang="ts">
  import { SvelteSet } from "svelte/reactivity";
  import { Action } from "../../api/action.svelte";
  import type { ClubPage } from "../../api/schema";
  import Checkbox from "../../components/forms/Checkbox.svelte";
  import Field from "../../components/forms/Field.svelte";
  import Form from "../../components/forms/Form.svelte";
  import Select from "../../components/forms/Select.svelte";
  import ErrorMessage from "../../components/states/ErrorMessage.svelte";
  import type { Kind } from "../../games/game-ui";
  import { KINDS_FOR_SEVERAL, uiOf } from "../../games/registry";
  import { router, tournamentAddress } from "../../lib/browser/router.svelte";
  import { upTo } from "../../lib/numbers";
  import { weekdayOf } from "../../lib/text/dates";
  import { clubs } from "./api";
  import AddNames from "./members/AddNames.svelte";
  import SystemField from "./SystemField.svelte";
  import type { System } from "./systems";

  const [UNRATED, DIVISIONS] = [1500, "ABCD"];
  // Without a clock, one absent player would hold a league up.
  const LEAGUE = { days: 3 };

  let { club }: { club: ClubPage } = $props();
  const members = $derived(club.members!.filter(({ role }) => role !== "waiting"));
  const ticked = new SvelteSet<string>();
  const players = $derived(members.map(({ id }) => id).filter((id) => ticked.has(id)));
  let title = $state(weekdayOf(Date.now() / 1000));
  let kind = $state<Kind>("crossword");
  let system = $state<System>("swiss");
  let [isTwice, onSite, rated, divisionCount] = $state([false, false, true, 1]);
  const { Fields, readOptions } = $derived(uiOf(kind));
  const starting = new Action();
  let names: AddNames;

  const tickAll = (ids: string[]) => ids.forEach((id) => ticked.add(id));

  /** By rating, in parts of even size as far as can be, so that there are few byes. */
  function divisions(): Record<string, string> {
    const rows = club.tables?.find((table) => table.kind === kind)?.rows;
    const ratingOf = (id: string) => rows?.find((row) => row.id === id)?.rating ?? UNRATED;
    const ranked = [...players].sort((one, other) => ratingOf(other) - ratingOf(one));
    const size = 2 * Math.max(1, Math.round(ranked.length / divisionCount / 2));
    const last = Math.min(divisionCount, Math.floor(ranked.length / 2)) - 1;
    const divisionAt = (place: number) => DIVISIONS[Math.min(Math.floor(place / size), last)];
    return last > 0 ? Object.fromEntries(ranked.map((id, place) => [id, divisionAt(place)])) : {};
  }

  async function start(form: HTMLFormElement) {
    if (!(await names.add())) return;
    const made = await clubs.addTournament(club.id, {
      title,
      pairing: system,
      cycles: isTwice ? 2 : 1,
      players,
      divisions: divisions(),
      kind,
      options: readOptions(new FormData(form)),
      on_site: onSite,
      rated,
    });
    router.go(tournamentAddress(made.id));
  }
</script>

<div class="columns-that-fit" style:--column="24rem">
  <section class="panel stack space-3" aria-labelledby="who">
    <div class="row heading">
      <h2 id="who">Who is playing?</h2>
      <button class="button quiet" onclick={() => tickAll(members.map(({ id }) => id))}>
        Everyone
      </button>
    </div>
    <div class="columns-that-fit space-1" style:--column="8.5rem">
      {#each members as { id, name } (id)}
        <Checkbox
          label={name}
          bind:checked={() => ticked.has(id), (on) => (on ? ticked.add(id) : ticked.delete(id))}
        />
      {/each}
    </div>
    <AddNames bind:this={names} id={club.id} onadded={tickAll} />
  </section>
  <Form class="panel stack space-3" novalidate onsend={(form) => starting.run(() => start(form))}>
    <h2>The tournament</h2>
    <Field label="Its name" bind:value={title} />
    <SystemField bind:system bind:isTwice />
    <div>
      <Select
        label="Where"
        bind:value={onSite}
        options={[
          [false, "On real boards"],
          [true, "On the site"],
        ]}
      />
      {#if onSite}
        <p class="soft">Members with accounts get their games as each round is paired.</p>
      {/if}
    </div>
    <details open={onSite}>
      <summary>Options</summary>
      <div class="stack space-3">
        <Select
          label="Game"
          bind:value={kind}
          options={KINDS_FOR_SEVERAL.map((it) => [it, uiOf(it).title])}
        />
        <Select
          label="Divisions, by rating"
          bind:value={divisionCount}
          options={upTo(1, DIVISIONS.length).map((count) => [count, String(count)])}
        />
        <Checkbox label="Rated" bind:checked={rated} />
        <Fields bySeat={false} initial={onSite ? LEAGUE : {}} />
      </div>
    </details>
    <p class="row">
      <button class="button primary">Start</button>
      <span class="soft" role="status">Players: {players.length}</span>
    </p>
    <ErrorMessage text={starting.refusal} />
  </Form>
</div>

<style>
  div.columns-that-fit {
    align-items: start;
    overflow-wrap: anywhere;
  }
</style>
