<script lang="ts">
  import Offline from "../../components/states/Offline.svelte";
  import { KINDS } from "../../games/registry";
  import { ANALYSIS_ADDRESS } from "../../lib/browser/router.svelte";
  import { session } from "../../api/session.svelte";
  import { turns } from "../play/turns.svelte";
  import ImportBanner from "../words/ImportBanner.svelte";
  import GameCard from "./GameCard.svelte";
  import RecentGames from "./RecentGames.svelte";
  import Today from "./Today.svelte";
  import Waiting from "./Waiting.svelte";
  import Welcome from "./Welcome.svelte";

  // A newcomer who has just become a guest keeps this screen until they leave it.
  let isNew = $state(false);
  $effect(() => {
    if (session.loaded && !session.player) isNew = true;
  });
</script>

<svelte:head><title>Wordhall</title></svelte:head>

{#if session.failure && !session.loaded}
  <Offline />
{:else if session.loaded}
  <div class="stack" style:--space="clamp(1.25rem, 3vw, 2rem)">
    {#if isNew || !session.player}
      <Welcome />
    {:else if turns.home}
      <Waiting home={turns.home} />
      <Today />
    {:else}
      <h1>Hello, <bdi>{session.player.name}</bdi></h1>
    {/if}
    <div id="games" class="games">
      {#each KINDS as kind (kind)}<GameCard {kind} />{/each}
    </div>
    {#if isNew}<Today />{/if}
    <ImportBanner />
    <p class="soft centred">
      Played a crossword game elsewhere? <a href={ANALYSIS_ADDRESS}>
        Analyse a record or a position
      </a>
    </p>
    {#if session.player && !isNew}<RecentGames />{/if}
  </div>
{/if}

<style>
  .games {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
    gap: var(--gap);
    align-items: start;
  }
</style>
