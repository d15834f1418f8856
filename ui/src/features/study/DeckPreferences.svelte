<!-- @component A learner's choices for one deck. Each is saved as it is made. -->
<script lang="ts">
  import { createQuery } from "@tanstack/svelte-query";
  import { messageOf } from "../../api/client";
  import type { PreferencesChange } from "../../api/schema";
  import Checkbox from "../../components/forms/Checkbox.svelte";
  import Select from "../../components/forms/Select.svelte";
  import ErrorMessage from "../../components/states/ErrorMessage.svelte";
  import { among } from "../../lib/numbers";
  import { isJapanese } from "../../lib/text/languages";
  import { study } from "./api";

  let { deck, onchange }: { deck: string; onchange?: () => Promise<unknown> } = $props();
  const loaded = createQuery(() => study.preferencesQuery(deck));
  let refusal = $state("");
  /** It shows at once, and goes if it is refused. */
  let chosen = $state.raw<PreferencesChange>({});

  // Not one at a time, as a menu's keys send one choice after another.
  async function change(to: PreferencesChange) {
    chosen = { ...chosen, ...to };
    const changing = study.changePreferences(deck, to).then(onchange);
    refusal = await changing.then(() => "", messageOf);
    if (refusal) chosen = {};
  }
</script>

{#if loaded.data}
  {const { language, has_readings, can_be_heard } = $derived(loaded.data)}
  {const preferences = $derived({ ...loaded.data.preferences, ...chosen })}
  {const cap = $derived(preferences.reviews_per_day ?? 0)}
  <div class="columns-that-fit" style:--column="13rem">
    <Select
      label="Answering"
      value={preferences.answering}
      options={[
        ["typing", "Type the answer"],
        ["grading", "Turn the card and grade myself"],
      ]}
      onchoose={(answering) => change({ answering } as PreferencesChange)}
    />
    {#if has_readings || isJapanese(language)}
      <Select
        label="Readings"
        value={preferences.readings}
        options={[
          ["while_new", "While a word is new"],
          ["always", "Always"],
          ["never", "Never"],
          ...(isJapanese(language) ? [["romaji", "In romaji"] as [string, string]] : []),
        ]}
        onchoose={(readings) => change({ readings } as PreferencesChange)}
      />
    {/if}
    <Select
      label="Reviews a day"
      value={cap}
      options={among([0, 20, 50, 100, 200], cap).map((n) => [n, n ? `${n}` : "All that are due"])}
      onchoose={(most) => change({ reviews_per_day: most || null })}
    />
  </div>
  <div>
    {#if has_readings}
      <Checkbox
        label="Also ask for the reading"
        bind:checked={() => !!preferences.asks_reading, (asks_reading) => change({ asks_reading })}
      />
    {/if}
    {#if can_be_heard}
      <Checkbox
        label="Also ask by sound alone"
        bind:checked={
          () => !!preferences.asks_by_sound, (asks_by_sound) => change({ asks_by_sound })
        }
      />
    {/if}
    {#if preferences.asks_reading || preferences.asks_by_sound}
      <p class="soft">A word gets these cards after its next review.</p>
    {/if}
  </div>
{/if}
<ErrorMessage text={refusal || loaded.error?.message || ""} />
