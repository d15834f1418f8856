<script lang="ts">
  import { createQuery } from "@tanstack/svelte-query";
  import { session } from "../../api/session.svelte";
  import ErrorMessage from "../../components/states/ErrorMessage.svelte";
  import Offline from "../../components/states/Offline.svelte";
  import { ALL_DECKS_ADDRESS, studyAddress } from "../../lib/browser/router.svelte";
  import { titleOf } from "../../locales/server";
  import { decks } from "../words/api";
  import { IMPORT_ADDRESS } from "../words/kinds";
  import AnagramDecks from "./AnagramDecks.svelte";
  import { study } from "./api";
  import Calendar from "./Calendar.svelte";
  import ConnectAddress from "./ConnectAddress.svelte";
  import { COURSES } from "./courses";
  import DeckProgress from "./DeckProgress.svelte";
  import HeldDecks from "./offline/HeldDecks.svelte";
  import StudySettings from "./StudySettings.svelte";

  const loaded = createQuery(study.overviewQuery);
  const listed = createQuery(() => ({ ...decks.allQuery(), enabled: session.loaded }));
  const overview = $derived(loaded.data);
  const studied = $derived(overview?.decks ?? []);
  const courses = $derived(
    COURSES.filter((name) => !studied.some(({ deck }) => deck === name)).flatMap(
      (name) => listed.data?.decks.find((it) => it.name === name) ?? [],
    ),
  );
</script>

<svelte:head><title>Study · Wordhall</title></svelte:head>

{#if session.loaded ? loaded.error?.isOutage : session.failure}
  <HeldDecks><Offline /></HeldDecks>
{:else}
  <div class="stack space-wide">
    <div class="row heading">
      <h1>Study</h1>
      {#if studied.filter((it) => it.due + it.new_today).length > 1}
        <a class="button primary" href={ALL_DECKS_ADDRESS}>Study all decks</a>
      {/if}
    </div>
    {#if loaded.error}<ErrorMessage text={loaded.error.message} />{/if}
    {#if overview && studied.length}
      <h2 class="visually-hidden">Your decks</h2>
      <div class="columns-that-fit">
        {#each studied as counts (counts.deck)}<DeckProgress {counts} />{/each}
      </div>
      <Calendar {overview} />
    {/if}
    <section class="table stack space-3">
      <h2>Learn a few words a day</h2>
      <p>Wordhall brings each word back just before you would forget it.</p>
      {#if courses.length}
        <div class="row">
          {#each courses as course, at (course.name)}
            <a class={["button", { primary: !at }]} href={studyAddress(course.name)}>
              {titleOf(course)}
            </a>
          {/each}
        </div>
      {/if}
      <div class="row">
        <a class="button" href="/read">Read a text</a>
        <a class="button" href={IMPORT_ADDRESS}>Bring your own words</a>
        <a class="button" href="/words">Choose a deck</a>
      </div>
    </section>
    <AnagramDecks />
    {#if overview && studied.length}<StudySettings settings={overview.settings} />{/if}
    <ConnectAddress />
  </div>
{/if}
