<!-- @component The pairings and the standings for a projector, as large as the screen allows. -->
<script lang="ts">
  import { innerHeight, innerWidth } from "svelte/reactivity/window";
  import { sharedLink } from "../../../api/session.svelte";
  import Icon from "../../../components/graphics/Icon.svelte";
  import QrCode from "../../../components/sharing/QrCode.svelte";
  import { withQuery } from "../../../lib/browser/query-string";
  import { tournamentAddress } from "../../../lib/browser/router.svelte";
  import Following from "./Following.svelte";
  import Pairings from "./Pairings.svelte";
  import Standings from "./Standings.svelte";
  import Winners from "./Winners.svelte";

  const [LARGEST, SMALLEST, NARROW] = [40, 13, 800];
  const [SCROLL_MS, SCROLL_SHARE] = [8000, 0.8];

  let { id }: { id: string } = $props();

  /** Nobody is at the projector's keyboard, so a list that is too long turns its own pages. */
  function fit(wall: HTMLElement) {
    let size = innerWidth.current! < NARROW ? SMALLEST + 3 : LARGEST;
    void innerHeight.current;
    do wall.style.fontSize = `${size}px`;
    while (
      innerWidth.current! >= NARROW &&
      wall.scrollHeight > wall.clientHeight &&
      --size >= SMALLEST
    );
    if (innerWidth.current! < NARROW) return;
    const turning = setInterval(() => {
      const isAtEnd = wall.scrollTop + wall.clientHeight >= wall.scrollHeight - 1;
      wall.scrollTo(0, isAtEnd ? 0 : wall.scrollTop + SCROLL_SHARE * wall.clientHeight);
    }, SCROLL_MS);
    return () => clearInterval(turning);
  }
</script>

<Following {id}>
  {#snippet children(tournament)}
    {const { page, currentRound: round } = $derived(tournament)}
    {const address = $derived(withQuery(tournamentAddress(id), { key: page.key }))}
    <div class="wall" {@attach (wall) => page && fit(wall)}>
      <div class="stack">
        <div class="row heading">
          <h1><bdi>{page.title}</bdi></h1>
          <a class="button quiet not-printed" href={address} aria-label="Leave the big screen">
            <Icon name="close" />
          </a>
        </div>
        {#if page.finished}
          <Winners {tournament} />
        {:else if round}
          <h2>Round {round.number}</h2>
          <Pairings {tournament} {round} />
        {/if}
        {#if page.key && !page.finished}
          <div class="code">
            <QrCode text={sharedLink(address)} label="QR code of the link for the room" />
            <p>Scan this to enter your result.</p>
          </div>
        {/if}
      </div>
      <Standings {tournament} />
    </div>
  {/snippet}
</Following>

<style>
  .wall {
    position: fixed;
    inset: 0;
    z-index: 5;
    display: grid;
    gap: 1em;
    align-content: start;
    align-items: start;
    padding: var(--gap);
    overflow: auto;
    background: var(--paper);

    @media (min-width: 800px) {
      grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    }

    @media print {
      position: static;
    }
  }

  .stack {
    --space: 0.5em;
  }

  .wall h1,
  .wall :global(.figure) {
    font-size: 1.8em;
    overflow-wrap: anywhere;
  }

  .wall :global(.label) {
    font-size: 0.65em;
  }

  .wall :global(.ranking :is(th, td)) {
    padding-block: 0.15em;
  }

  .code {
    display: grid;
    grid-template-columns: 7em 1fr;
    gap: 1em;
    align-items: center;
  }
</style>
