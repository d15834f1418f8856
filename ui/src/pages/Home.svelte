<script lang="ts">
  import { KINDS } from "../games/registry";
  import { ANALYSIS_ADDRESS } from "../lib/router.svelte";
  import { session } from "../lib/session.svelte";
  import { turns } from "../lib/turns.svelte";
  import GameCard from "./GameCard.svelte";
  import RecentGames from "./RecentGames.svelte";
  import YourTurn from "./turns/YourTurn.svelte";
  import Invitation from "./words/Invitation.svelte";
</script>

<svelte:head><title>Wordhall</title></svelte:head>

<div class="stack" style:--space="clamp(1.5rem, 4vw, 2.5rem)">
  <div class="welcome stack centred" style:--space="0.5rem">
    <h1>Pull up a chair.</h1>
    <p class="soft">Play a game of words, then see what the best play was.</p>
  </div>
  {#if turns.games.length}<div class="wide"><YourTurn /></div>{/if}
  <div class="games">
    {#each KINDS as kind (kind)}<GameCard {kind} />{/each}
    <div class="own"><Invitation /></div>
  </div>
  <p class="soft centred">
    Played a crossword game elsewhere? <a href={ANALYSIS_ADDRESS}>Analyse a record or a position</a>
  </p>
  {#if session.player}<RecentGames />{/if}
</div>

<style>
  .welcome {
    padding-top: clamp(0.75rem, 4vw, 2.5rem);
  }

  h1 {
    font-size: clamp(2.125rem, 6vw, 3.5rem);
  }

  .games {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
    gap: var(--gap);
    align-items: start;
  }

  .own {
    display: grid;
    align-self: stretch;
  }

  .own > :global(*) {
    align-content: center;
  }

  @media (min-width: 56rem) {
    .games {
      grid-template-columns: repeat(2, 25rem);
      justify-content: center;
    }

    .own:nth-child(odd) {
      grid-column: 1 / -1;
    }

    .wide {
      justify-self: center;
      width: calc(50rem + var(--gap));
    }
  }
</style>
