<script lang="ts">
  import Notice from "../../components/Notice.svelte";
  import { accountAddress } from "../../lib/router.svelte";
  import { session } from "../../lib/session.svelte";
  import AwaitingSession from "../AwaitingSession.svelte";
  import GameList from "./GameList.svelte";
  import Progress from "./Progress.svelte";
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
      {#if !session.player.account && session.signUp}
        <a href={accountAddress("/history")}>Create an account to keep it</a>
      {/if}
    </div>
    <Progress />
    <section class="panel stack" aria-labelledby="every-game">
      <h2 id="every-game">Every game</h2>
      <GameList path="/games" />
    </section>
  </div>
{/if}
