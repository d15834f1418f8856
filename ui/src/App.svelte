<script lang="ts">
  import { messageOf } from "./api/client";
  import Notice from "./components/Notice.svelte";
  import SiteHeader from "./components/SiteHeader.svelte";
  import { router } from "./lib/router.svelte";
  import { session } from "./lib/session.svelte";
  import GamePage from "./pages/GamePage.svelte";
  import Home from "./pages/Home.svelte";
  import ReplayPage from "./pages/ReplayPage.svelte";

  const [, gameId, replay] = $derived(router.path.match(/^\/play\/([^/]+)(\/replay)?\/?$/) ?? []);
  const firstPath = router.path;
  let hasMoved = false;

  // An outage shows on the page that needs the server.
  session.load().catch(messageOf);

  function takeFocus(main: HTMLElement) {
    hasMoved ||= router.path !== firstPath;
    if (hasMoved) main.focus({ preventScroll: true });
  }
</script>

<div class="site">
  <SiteHeader />
  {#key router.path}
    <main tabindex="-1" {@attach takeFocus}>
      {#if router.path === "/"}
        <Home />
      {:else if replay}
        <ReplayPage id={gameId} />
      {:else if gameId}
        <GamePage id={gameId} />
      {:else}
        <Notice title="No such page" text="Nothing lives at this address." />
      {/if}
    </main>
  {/key}
</div>

<style>
  .site {
    max-width: 70rem;
    margin: 0 auto;
    padding: 0 clamp(0.625rem, 3vw, 2rem) 3rem;
  }
</style>
