<!-- @component The end of a sitting: what was learned, when to come back, and a game on it. -->
<script lang="ts">
  import { createQuery } from "@tanstack/svelte-query";
  import { Action } from "../../../api/action.svelte";
  import { session } from "../../../api/session.svelte";
  import { startGame } from "../../../api/start-game";
  import Celebration from "../../../components/graphics/Celebration.svelte";
  import Pair from "../../../components/phrases/Pair.svelte";
  import ErrorMessage from "../../../components/states/ErrorMessage.svelte";
  import { takeLostFocus } from "../../../lib/browser/focus";
  import { accountAddress, studyAddress } from "../../../lib/browser/router.svelte";
  import { dayOf } from "../../../lib/text/dates";
  import ReminderOffer from "../../notifications/ReminderOffer.svelte";
  import { study } from "../api";
  import { aboveOf } from "./readings";
  import type { Sitting } from "./sitting.svelte";

  let { sitting }: { sitting: Sitting } = $props();
  const { only, isPaused } = $derived(sitting);
  const isOffline = $derived(sitting.deck?.isOffline);
  const met = $derived([...sitting.met.values()]);
  const deck = $derived(met.at(-1)?.deck ?? only ?? "");
  const pairs = $derived(
    met
      .filter((it) => it.deck === deck)
      .map(({ item }) => item)
      .filter((it) => !it.cloze && !["anagrams", "hooks", "spelling"].includes(it.kind ?? "")),
  );
  // If it fails, the day's answers are saved all the same.
  const counts = createQuery(() => ({ ...study.countsQuery(deck), enabled: !!only && !isOffline }));
  const starting = new Action();
  const DAY_SECONDS = 24 * 3600;

  function play() {
    const items = pairs.map(({ id }) => id!);
    const options = {
      deck,
      items,
      pairs: Math.min(8, items.length),
      effects: 0,
      move_seconds: null,
    };
    void starting.run(() => startGame({ kind: "memory", options }));
  }
</script>

{#if met.length}<Celebration />{/if}
<section class="panel stack">
  <h1 class="centred" tabindex="-1" {@attach takeLostFocus}>
    {#if isPaused}Time for a break{:else if met.length}Done for today{:else}Nothing is due{/if}
  </h1>
  {#if met.length}
    <dl class="row centred">
      <div>
        <dt class="label">New words</dt>
        <dd class="figure">{met.filter((it) => it.isNew).length}</dd>
      </div>
      <div>
        <dt class="label">Recalled</dt>
        <dd class="figure">{met.filter((it) => it.recalled).length}</dd>
      </div>
    </dl>
  {/if}
  {#if isOffline}
    <p class="centred soft">Your answers will be sent when you are connected again.</p>
  {:else if counts.data}
    {const { due, new: unmet, next_due, put_off } = $derived(counts.data)}
    <p class="centred">
      {#if isPaused}
        Cards still waiting: {due}
      {:else if put_off}
        Reviews left for later days: {put_off}
      {:else if unmet || (next_due && next_due < Date.now() / 1000 + DAY_SECONDS)}
        Come back tomorrow for more.
      {:else if next_due}
        Your next review is on {dayOf(next_due)}.
      {/if}
    </p>
  {/if}
  <div class="row centred">
    {#if isPaused}
      <button class="button primary" onclick={() => (sitting.isPaused = false)}>Carry on</button>
    {/if}
    {#if pairs.length > 1 && !isOffline}
      <button class={["button", { primary: !isPaused }]} onclick={play}>Play these words</button>
    {/if}
    {#if met.at(-1)?.item.kind === "anagrams" && !isOffline}
      <a class="button" href="{studyAddress(deck)}/wall">Clear a wall</a>
    {/if}
    <a class="button" href="/study">My progress</a>
    {#if sitting.canUndo}
      <button class="button quiet" onclick={() => starting.run(() => sitting.undo())}>
        Undo the last answer
      </button>
    {/if}
    {#if session.player?.pupil}<a class="button" href="/">My homework</a>{/if}
  </div>
  <ErrorMessage text={starting.refusal} centred />
  {#if met.length && !isPaused && !isOffline}<ReminderOffer />{/if}
  {#if met.length && session.shouldSignUp && !isOffline}
    <p class="centred">
      <a href={accountAddress("/study")}>Create an account to keep your words</a>
    </p>
  {/if}
  <ul class="plain-list">
    {#each sitting.met as [key, { card, item }] (key)}<li>
        <Pair above={aboveOf(item.cue, card)} cue={item.cue} response={item.response} />
      </li>{/each}
  </ul>
</section>

<style>
  dl {
    gap: var(--space-8);
  }

  li {
    border-top: 1px solid var(--line);
  }
</style>
