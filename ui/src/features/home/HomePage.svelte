<script lang="ts">
  import { createQuery } from "@tanstack/svelte-query";
  import { session } from "../../api/session.svelte";
  import Lazy from "../../components/states/Lazy.svelte";
  import Offline from "../../components/states/Offline.svelte";
  import { KINDS } from "../../games/registry";
  import { ANALYSIS_ADDRESS } from "../../lib/browser/router.svelte";
  import ImportBanner from "../words/ImportBanner.svelte";
  import { homeQuery, ownName } from "./api";
  import GameCard from "./GameCard.svelte";
  import RecentGames from "./RecentGames.svelte";
  import Today from "./Today.svelte";
  import Waiting from "./Waiting.svelte";
  import Welcome from "./Welcome.svelte";

  const HeldDecks = () => import("../study/offline/HeldDecks.svelte");
  const SLOW_MS = 3000;

  const home = createQuery(homeQuery);
  // On a train, a request may neither fail nor be answered.
  let isSlow = $state(false);
  setTimeout(() => (isSlow = true), SLOW_MS);

  // A newcomer who has just become a guest keeps this screen until they leave it.
  let isNew = $state(false);
  $effect(() => {
    if (session.loaded && !session.player) isNew = true;
  });
</script>

<svelte:head><title>Wordhall</title></svelte:head>

{#snippet games()}
  <div id="games" class="games">
    {#each KINDS as kind (kind)}<GameCard {kind} />{/each}
  </div>
{/snippet}

{#snippet offline()}<Offline />{/snippet}

{#if session.loaded ? home.error?.isOutage : session.failure}
  <Lazy load={HeldDecks} children={offline} />
{:else if !session.loaded && isSlow}
  <Lazy load={HeldDecks} />
{:else if session.loaded}
  <div class="stack sections">
    {#if isNew || !session.player}
      <Welcome />
    {:else if home.data && session.player.pupil}
      <Waiting home={home.data} />
    {:else if home.data}
      <Waiting home={home.data} />
      <Today />
    {:else}
      <h1>Hello, <bdi>{ownName()}</bdi></h1>
    {/if}
    {#if session.player?.pupil}
      <details open={location.hash === "#games"}>
        <summary>Play a game</summary>
        <div class="stack sections">{@render games()}<Today /><RecentGames /></div>
      </details>
    {:else}
      {@render games()}
      {#if isNew}<Today />{/if}
      <ImportBanner />
      <p class="soft centred">
        Played a crossword game elsewhere? <a href={ANALYSIS_ADDRESS}>
          Analyse a record or a position
        </a>
      </p>
      {#if session.player && !isNew}<RecentGames />{/if}
    {/if}
  </div>
{/if}

<style>
  .sections {
    --space: clamp(var(--space-5), 3vw, var(--space-8));
  }

  .games {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
    gap: var(--gap);
    align-items: start;
  }
</style>
