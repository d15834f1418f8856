<!-- @component Keeps the waiting games current, and marks every page's title and the app's icon with them. -->
<script lang="ts">
  import { router } from "../lib/browser/router.svelte";
  import { session } from "../api/session.svelte";
  import { turns } from "../features/play/turns.svelte";

  // A hidden tab has no stream, so a game's page asks more often than the rest, as home does.
  const [AT_A_GAME_MS, ELSEWHERE_MS] = [15_000, 60_000];

  /** `gameId` is the game on screen, if there is one. */
  let { gameId }: { gameId?: string } = $props();
  const refresh = () => session.player && turns.refresh();

  $effect(() => {
    if (!session.player) return turns.forget();
    void router.path;
    void turns.refresh();
    const refreshing = setInterval(
      refresh,
      gameId || router.path === "/" ? AT_A_GAME_MS : ELSEWHERE_MS,
    );
    return () => clearInterval(refreshing);
  });

  const prefix = $derived.by(() => {
    const elsewhere = turns.games.filter(({ id }) => id !== gameId).length;
    const here = elsewhere < turns.games.length;
    return (elsewhere ? `(${elsewhere}) ` : "") + (here ? "Your turn · " : "");
  });
  let [plain, marked] = ["", ""];

  function mark() {
    if (document.title !== marked) plain = document.title;
    if (document.title !== prefix + plain) document.title = prefix + plain;
    marked = document.title;
  }

  $effect(mark);
  $effect(() => void navigator.setAppBadge?.(turns.games.length).catch(() => {}));
  $effect(() => {
    // Pages set their own titles, whenever they know them.
    const watcher = new MutationObserver(mark);
    watcher.observe(document.querySelector("title")!, { childList: true });
    return () => watcher.disconnect();
  });
</script>

<svelte:window onfocus={refresh} />
