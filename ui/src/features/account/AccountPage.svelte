<script lang="ts">
  import { session } from "../../api/session.svelte";
  import AwaitingSession from "../../components/states/AwaitingSession.svelte";
  import SchoolAccount from "./SchoolAccount.svelte";
  import Settings from "./Settings.svelte";
  import SignInOrUp from "./SignInOrUp.svelte";
  import YourData from "./YourData.svelte";
</script>

<svelte:head><title>Account · Wordhall</title></svelte:head>

<div class="stack">
  {#if !session.loaded}
    <AwaitingSession />
  {:else if session.player?.account}
    <Settings player={session.player} />
  {:else}
    <SignInOrUp />
  {/if}
  {#if session.signOn && (session.player?.account || session.player?.pupil)}
    <SchoolAccount player={session.player} signOn={session.signOn} />
  {/if}
  {#if session.player}<YourData player={session.player} />{/if}
</div>

<style>
  div {
    max-width: 52rem;
    margin: 0 auto;
  }

  div :global(.pair) {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
    gap: var(--space-4);
  }
</style>
