<!-- @component A round's boards. Those that the viewer can act on are buttons, given `onchoose`. -->
<script lang="ts">
  import type { ShownPairing, ShownRound } from "../../../api/schema";
  import { gameAddress } from "../../../lib/browser/router.svelte";
  import { signed } from "../../../lib/numbers";
  import type { Tournament } from "./tournament";

  type Props = { tournament: Tournament; round: ShownRound; onchoose?: (id: string) => void };
  let { tournament, round, onchoose }: Props = $props();
  const boards = $derived([...round.pairings, ...round.byes]);
</script>

{#snippet board({ board, players, scores, forfeit, game }: ShownPairing, mayEnter: boolean)}
  <span
    class="number"
    aria-label={board ? `Board ${board}` : undefined}
    role={board ? "img" : undefined}
  >
    {board}
  </span>
  <span class="players">
    {#each players as id, seat}
      <span class={["name", { won: scores && scores[seat] > scores[1 - seat] }]}>
        <bdi>{tournament.nameOf(id)}</bdi>
        {#if players.length < 2}<span class="label">Bye</span>
        {:else if forfeit && scores![seat] < scores![1 - seat]}<span class="label">Forfeit</span>
        {:else if !scores && tournament.player(id).status === "left"}<span class="label">
            Has left
          </span>
        {:else if !seat && !scores}<span class="label">Starts</span>{/if}
      </span>
      <span class={{ won: scores && scores[seat] > scores[1 - seat] }}>
        {#if players.length < 2}{signed(scores![0] - scores![1])}
        {:else if !tournament.game.isScoreless}{scores?.[seat]}
        {:else if scores && scores[seat] > scores[1 - seat]}Won{/if}
      </span>
    {/each}
  </span>
  {#if !scores && (game || mayEnter)}
    <span class="next not-printed">{game ? "In play" : "Result"}</span>
  {/if}
{/snippet}

{#each tournament.page.divisions as division (division)}
  {#if division}<h3 class="label">Division {division}</h3>{/if}
  <ul class="plain-list columns-that-fit space-1" style:--column="14em">
    {#each boards.filter(({ players }) => tournament.player(players[0]).division === division) as pairing (pairing.id)}
      {const look = $derived(["board", { yours: tournament.isOwn(pairing) }])}
      <li>
        {#if onchoose && tournament.mayEnter(pairing, round.number)}
          <button class={look} onclick={() => onchoose(pairing.id)}>
            {@render board(pairing, true)}
          </button>
        {:else if onchoose && pairing.game}
          <a class={look} href={gameAddress(pairing.game)}>{@render board(pairing, false)}</a>
        {:else}
          <div class={look}>{@render board(pairing, false)}</div>
        {/if}
      </li>
    {/each}
  </ul>
{/each}

<style>
  li {
    break-inside: avoid;
  }

  .board {
    display: flex;
    gap: 0.6em;
    align-items: center;
    width: 100%;
    height: 100%;
    min-height: 2.875rem;
    padding: 0.35em 0.7em;
    border: 1px solid var(--line);
    border-radius: 0.75rem;
    background: var(--paper);
    color: inherit;
    line-height: 1.35;
    text-align: start;
    text-decoration: none;
  }

  :is(a, button).board:hover {
    border-color: var(--accent);
  }

  .yours {
    background: var(--accent-wash);
  }

  .number {
    min-width: 1.1em;
    color: var(--ink-soft);
    font: 600 1.3em var(--display);
    text-align: center;
  }

  .players {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr) auto;
    column-gap: 0.5em;
    font-variant-numeric: tabular-nums;
    text-align: end;
  }

  .name {
    text-align: start;
    overflow-wrap: anywhere;
  }

  .won,
  .next {
    font-weight: 700;
  }

  .next {
    color: var(--accent);
    font-size: var(--type-s);
  }
</style>
