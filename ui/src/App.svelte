<script lang="ts">
  import Notice from "./components/Notice.svelte";
  import SiteHeader from "./components/SiteHeader.svelte";
  import { ANALYSIS_ADDRESS, router } from "./lib/router.svelte";
  import { session } from "./lib/session.svelte";
  import AccountPage from "./pages/account/AccountPage.svelte";
  import SetupPage from "./pages/account/SetupPage.svelte";
  import AdminPage from "./pages/admin/AdminPage.svelte";
  import AnalysisPage from "./pages/analysis/AnalysisPage.svelte";
  import DealPage from "./pages/deals/DealPage.svelte";
  import GamePage from "./pages/GamePage.svelte";
  import HistoryPage from "./pages/history/HistoryPage.svelte";
  import Home from "./pages/Home.svelte";
  import ReplayPage from "./pages/ReplayPage.svelte";
  import ReviewPage from "./pages/ReviewPage.svelte";
  import TurnsInTitle from "./pages/turns/TurnsInTitle.svelte";
  import WordsPage from "./pages/words/WordsPage.svelte";

  const [, gameId, part] = $derived(
    router.path.match(/^\/play\/([^/]+)(?:\/(replay|review))?\/?$/) ?? [],
  );
  const [, dealId] = $derived(router.path.match(/^\/deal\/([^/]+)\/?$/) ?? []);
  const firstPath = router.path;
  let hasMoved = false;

  void session.open();

  function takeFocus(main: HTMLElement) {
    hasMoved ||= router.path !== firstPath;
    if (hasMoved) main.focus({ preventScroll: true });
  }
</script>

<TurnsInTitle gameId={part ? undefined : gameId} />

<div class="site">
  <SiteHeader />
  {#key router.path}
    <main tabindex="-1" {@attach takeFocus}>
      {#if router.path === "/"}
        <Home />
      {:else if part === "replay"}
        <ReplayPage id={gameId} />
      {:else if part === "review"}
        <ReviewPage id={gameId} />
      {:else if gameId}
        <GamePage id={gameId} />
      {:else if dealId}
        <DealPage id={dealId} />
      {:else if router.path === "/history"}
        <HistoryPage />
      {:else if router.path === ANALYSIS_ADDRESS}
        <AnalysisPage />
      {:else if router.path === "/account"}
        <AccountPage />
      {:else if router.path === "/setup"}
        <SetupPage />
      {:else if /^\/words(\/|$)/.test(router.path)}
        <WordsPage />
      {:else if /^\/admin(\/|$)/.test(router.path)}
        <AdminPage />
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
