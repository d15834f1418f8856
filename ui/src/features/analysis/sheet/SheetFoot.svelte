<!-- @component How a game on paper ended, and the result that its sheet gives. -->
<script lang="ts">
  import type { CheckedSheet } from "../../../api/schema";
  import Field from "../../../components/forms/Field.svelte";
  import Select from "../../../components/forms/Select.svelte";
  import ErrorMessage from "../../../components/states/ErrorMessage.svelte";
  import { deedOf, signed } from "../../../games/crossword/narration";
  import { dateValue } from "../../../lib/text/dates";
  import { worded } from "../../../locales/server";
  import type { SheetDraft } from "./draft.svelte";

  type Props = { draft: SheetDraft; names: string[]; checked?: CheckedSheet };
  let { draft, names, checked }: Props = $props();
  const { sheet } = $derived(draft.entered);
  const seats = $derived(checked?.view.seats ?? []);
  const CLOSING = ["went_out", "rack_left", "overtime", "adjustment"];
  const closing = $derived(checked?.view.sheet.filter(({ kind }) => CLOSING.includes(kind)) ?? []);
  const isAtFault = $derived((checked?.faulty ?? 0) > draft.turns.length);
</script>

<section class="panel stack space-2" aria-labelledby="the-end">
  <h2 id="the-end" class="label">At the end</h2>
  <div class="columns">
    {#each sheet.players as player, seat}
      <div class="stack space-2" role="group" aria-label={names[seat]}>
        <strong class="name"><bdi>{names[seat]}</bdi></strong>
        <Field
          label="Tiles left"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck="false"
          bind:value={player.tiles_left}
        />
        <Field
          label="Time penalty"
          type="number"
          inputmode="numeric"
          bind:value={() => player.time_penalty || null, (to) => (player.time_penalty = to ?? 0)}
        />
        <Field
          label="Final score"
          type="number"
          placeholder={String(seats[seat]?.score ?? "")}
          bind:value={player.final_score}
        />
      </div>
    {/each}
  </div>
  <ErrorMessage text={isAtFault ? worded(checked!.fault!) : ""} />
  <div class="stack space-1 small" role="status">
    {#each closing as line}
      <p class="soft">{names[line.seat]} {deedOf(line)}: {signed(line.points ?? 0)}</p>
    {/each}
    {#each checked?.remarks ?? [] as remark}<p class="remark">{worded(remark)}</p>{/each}
    {#if seats[0]?.rank}
      <p><strong>{names[0]} {seats[0].score} – {names[1]} {seats[1].score}</strong></p>
    {:else if draft.turns.length && !checked?.fault}
      <p class="soft">No result yet. Give the rest of the turns, or both final scores.</p>
    {/if}
  </div>
  <Field label="Event, if any" maxlength={200} bind:value={sheet.title} />
  <Field
    label="Day played, if not today"
    type="date"
    max={dateValue(new Date())}
    bind:value={draft.entered.day}
  />
  <Select
    label="Which player were you?"
    bind:value={draft.entered.seat}
    options={[[null, "Neither"], ...names.map((name, seat): [number, string] => [seat, name])]}
  />
</section>

<style>
  section {
    padding: var(--space-3);
    overflow-wrap: anywhere;
  }

  .columns {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
  }

  .name {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .small {
    font-size: var(--type-s);
  }

  .remark {
    color: var(--accent);
    font-weight: 700;
  }
</style>
