<script lang="ts">
  import { session } from "../../api/session.svelte";
  import AwaitingSession from "../../components/states/AwaitingSession.svelte";
  import Notice from "../../components/states/Notice.svelte";
  import { accountAddress } from "../../lib/browser/router.svelte";
  import Season from "../seasons/Season.svelte";
  import GameList from "./GameList.svelte";
  import Progress from "./Progress.svelte";
  import SharedLinks from "./SharedLinks.svelte";
</script>

<svelte:head><title>History · Wordhall</title></svelte:head>

{#if !session.loaded}
  <AwaitingSession />
{:else if !session.player}
  <Notice title="No games yet" text="Play one, or sign in, and your history will be here." />
{:else}
  <div class="stack">
    <div class="row heading">
      <h1>Your history</h1>
      {#if session.shouldSignUp}
        <a href={accountAddress("/history")}>Create an account to keep it</a>
      {/if}
    </div>
    <Progress />
    <Season playerId={session.player.id} isOwn />
    <SharedLinks />
    <section class="panel stack" aria-labelledby="every-game">
      <h2 id="every-game">Every game</h2>
      <GameList />
    </section>
  </div>
{/if}
