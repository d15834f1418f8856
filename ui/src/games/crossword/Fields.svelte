<script lang="ts">
  import type { CrosswordOptions } from "../../api/schema";
  import WordsField from "../shared/WordsField.svelte";
  import { CHALLENGE_RULES } from "./challenges";
  import HandicapFields from "./HandicapFields.svelte";

  /** Handicaps are offered only where the form knows who sits `bySeat`. */
  type Props = { bySeat?: boolean; initial?: CrosswordOptions };
  let { bySeat = true, initial = {} }: Props = $props();
  const id = $props.id();
  let rule = $derived(initial.challenge ?? "void");
  let clock = $derived(initial.days ? "days" : initial.minutes ? "minutes" : "");
</script>

<WordsField list={initial.words} />
<div>
  <label class="field">
    <span>Challenge rule</span>
    <select name="challenge" bind:value={rule} aria-describedby={id}>
      {#each Object.entries(CHALLENGE_RULES) as [value, { name }]}
        <option {value}>{name}</option>
      {/each}
    </select>
  </label>
  <p {id} class="soft">{CHALLENGE_RULES[rule].meaning}</p>
</div>
<label class="field">
  <span>Clock</span>
  <select name="clock" bind:value={clock}>
    <option value="">No clock</option>
    <option value="minutes">Minutes for each player</option>
    <option value="days">Days for each move</option>
  </select>
</label>
{#if clock === "minutes"}
  <div>
    <label class="field">
      Minutes <input name="minutes" type="number" min="1" max="180" value={initial.minutes ?? 25} />
    </label>
    <p class="soft">Each minute over costs 10 points, and ten minutes over loses.</p>
  </div>
  <label class="field">
    Seconds added for each turn
    <input name="increment" type="number" min="0" max="120" value={initial.increment ?? 0} />
  </label>
{:else if clock === "days"}
  <div>
    <label class="field">
      Days <input name="days" type="number" min="1" max="30" value={initial.days ?? 3} />
    </label>
    <p class="soft">A late move loses the game.</p>
  </div>
{/if}
{#if bySeat}<HandicapFields {clock} />{/if}

<style>
  p {
    margin-top: var(--space-1);
    font-size: var(--type-xs);
  }
</style>
