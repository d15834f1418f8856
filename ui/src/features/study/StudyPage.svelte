<script lang="ts">
  import { createQuery } from "@tanstack/svelte-query";
  import { messageOf } from "../../api/client";
  import type { StudySettingsChange } from "../../api/schema";
  import Select from "../../components/forms/Select.svelte";
  import ErrorMessage from "../../components/states/ErrorMessage.svelte";
  import { COURSE, studyAddress } from "../../lib/browser/router.svelte";
  import { IMPORT_ADDRESS } from "../words/kinds";
  import AnagramDecks from "./AnagramDecks.svelte";
  import { study } from "./api";
  import Calendar from "./Calendar.svelte";
  import DeckProgress from "./DeckProgress.svelte";

  const loaded = createQuery(study.overviewQuery);
  const overview = $derived(loaded.data);
  let changeRefusal = $state("");
  const refusal = $derived(changeRefusal || loaded.error?.message);

  // Not one at a time, as a menu's keys send one choice after another.
  async function change(to: StudySettingsChange) {
    changeRefusal = await study.changeSettings(to).then(() => "", messageOf);
  }
  const among = (usual: number[], own: number) =>
    [...new Set([...usual, own])].sort((a, b) => a - b);
</script>

<svelte:head><title>Study · Wordhall</title></svelte:head>

<div class="stack space-wide">
  <div class="row heading"><h1>Study</h1></div>
  {#if refusal}<ErrorMessage text={refusal} />{/if}
  {#if overview?.decks.length}
    <h2 class="visually-hidden">Your decks</h2>
    <div class="columns-that-fit">
      {#each overview.decks as counts (counts.deck)}<DeckProgress {counts} />{/each}
    </div>
    <Calendar {overview} />
  {/if}
  <section class="table stack space-3">
    <h2>Learn a few words a day</h2>
    <p>Wordhall brings each word back just before you would forget it.</p>
    <div class="row">
      {#if !overview?.decks.some(({ deck }) => deck === COURSE)}
        <a class="button primary" href={studyAddress(COURSE)}>Start Japanese</a>
      {/if}
      <a class="button" href={IMPORT_ADDRESS}>Bring your own words</a>
      <a class="button" href="/words">Choose a deck</a>
    </div>
  </section>
  <AnagramDecks />
  {#if overview?.decks.length}
    {const { new_per_day = 10, directions, retention = 0.9 } = $derived(overview.settings)}
    <section class="panel stack space-2">
      <h2>Settings</h2>
      <div class="columns-that-fit" style:--column="13rem">
        <Select
          label="New words a day, in each deck"
          value={new_per_day}
          options={among([0, 5, 10, 15, 20, 30, 50, 100], new_per_day).map((n) => [n, `${n}`])}
          onchoose={(new_per_day) => change({ new_per_day })}
        />
        <Select
          label="Ask me for"
          value={directions}
          options={[
            ["both", "The meaning, and later the word"],
            ["understand", "Only the meaning"],
            ["produce", "The word from the start"],
          ]}
          onchoose={(directions) => change({ directions } as StudySettingsChange)}
        />
        <Select
          label="How much to remember"
          value={retention}
          options={among([0.8, 0.85, 0.9, 0.95], retention).map((n) => [
            n,
            `${Math.round(100 * n)}%`,
          ])}
          onchoose={(retention) => change({ retention })}
        />
      </div>
    </section>
  {/if}
</div>
