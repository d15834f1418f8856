<script lang="ts">
  import { createInfiniteQuery } from "@tanstack/svelte-query";
  import ListEnd from "../../components/states/ListEnd.svelte";
  import { uiOf } from "../../games/registry";
  import { dateName } from "../../lib/text/dates";
  import { counted } from "../../lib/text/wording";
  import { daily } from "./api";
  import DayButtons from "./DayButtons.svelte";
  import Streak from "./Streak.svelte";

  const archive = createInfiniteQuery(daily.archiveQuery);
  const first = $derived(archive.data?.pages[0]);
  const days = $derived(archive.data?.pages.flatMap((page) => page.days) ?? []);
  const running = $derived(Object.entries(first?.streaks ?? {}).filter(([, length]) => length));
</script>

<svelte:head><title>Every day · Wordhall</title></svelte:head>

<div class="stack page">
  <div class="row heading"><h1>Every day</h1></div>
  {#if first}
    <section class="table stack space-2" aria-label="Your streak">
      <Streak archive={first} />
      {#if first.longest}
        <p class="row figures">
          <span>Longest: {counted(first.longest, "day")}</span>
          {#each running as [kind, length] (kind)}
            <span>
              {kind === "puzzle" ? "The puzzle" : uiOf(kind).title}: {counted(length, "day")}
            </span>
          {/each}
        </p>
      {/if}
      <p class="soft">
        Finish any deal or the puzzle on its day to keep your streak. Earlier days are here to
        enjoy, and earn no place and no streak.
      </p>
    </section>
    {#each days as { day, plays } (day)}
      {const name = $derived(dateName(day, { weekday: "long", day: "numeric", month: "long" }))}
      <section class="stack space-1" aria-label={name}>
        <h2 class="label">{day === first.today ? "Today" : name}</h2>
        <DayButtons {day} {plays} withPuzzle />
      </section>
    {/each}
  {/if}
  <ListEnd query={archive} count={days.length} empty="" />
</div>

<style>
  .page {
    max-width: 50rem;
    margin: 0 auto;
  }

  .figures {
    gap: 0 var(--space-5);
  }
</style>
