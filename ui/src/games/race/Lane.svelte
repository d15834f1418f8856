<!-- @component One team's row of the board. It lays its name in tiles as far as its `share`. -->
<script lang="ts">
  import type { RaceTeam } from "../../api/schema";
  import CountUp from "../../components/graphics/CountUp.svelte";
  import Tile from "../../components/graphics/Tile.svelte";
  import LuckCard from "./LuckCard.svelte";
  import { teamName } from "./teams";
  import TeamTile from "./TeamTile.svelte";

  type Props = { team: RaceTeam; share: number; draw: number; isOver: boolean };
  let { team, share, draw, isOver }: Props = $props();
  const MOST_TILES = 72;
  const { number, right } = $derived(team);
  const name = $derived(teamName(number));
  const trail = $derived([...name.repeat(MOST_TILES)].slice(0, MOST_TILES));
</script>

<li data-team={number} class={{ won: team.has_won }}>
  <p><strong>{name}</strong> <span class="distance"><CountUp value={team.distance} /></span></p>
  {#if !isOver}<span class="luck"><LuckCard card={team.card} {draw} /></span>{/if}
  <div class="track" aria-hidden="true" style:--share={share}>
    <div class="trail">
      {#each trail as letter}<Tile {letter} />{/each}
    </div>
    <div class="runner">
      {#key right}<span><TeamTile team={number} /></span>{/key}
    </div>
  </div>
</li>

<style>
  /* `--lane` is the height that it may take. */
  li {
    --square: min(0.46 * var(--lane), 9cqw);
    display: grid;
    grid-template: auto auto / minmax(0, 1fr) auto;
    gap: calc(0.04 * var(--lane)) 0;
    align-content: center;
    align-items: end;
    font-size: clamp(var(--type-2xs), min(0.17 * var(--lane), 4cqw), var(--type-2xl));
  }

  p {
    font: 600 1.6em / 1.15 var(--display);
    font-variant-numeric: lining-nums tabular-nums;
  }

  .distance {
    margin-left: 0.3em;
    color: var(--ink-soft);
  }

  .luck {
    min-width: 4em;
  }

  .track {
    --runner: calc(1.15 * var(--square));
    --reach: calc(var(--share) * (100% - var(--runner)));
    position: relative;
    grid-area: 2 / 1 / 3 / 3;
    height: var(--square);
    border-radius: calc(0.2 * var(--square));
    background:
      repeating-conic-gradient(var(--ink) 0 25%, var(--card) 0 50%) right / var(--square)
        var(--square) no-repeat,
      repeating-linear-gradient(
        to right,
        var(--hollow) 0 calc(0.94 * var(--square)),
        var(--board) 0 var(--square)
      );
  }

  /* A wide board has the name, the track and the card in one row. */
  @container (min-aspect-ratio: 1.7) {
    li {
      --square: min(0.62 * var(--lane), 5.5cqw);
      grid-template: auto / 21cqw minmax(0, 1fr) auto;
      gap: 1cqw;
      align-items: center;
      font-size: clamp(var(--type-2xs), min(0.3 * var(--lane), 1.8cqw), var(--type-2xl));
    }

    p {
      display: flex;
      justify-content: space-between;
      font-size: 1.5em;
      white-space: nowrap;
    }

    .track {
      grid-area: 1 / 2;
    }

    .luck {
      width: max(9em, 16cqw);
    }
  }

  .trail {
    --tile-size: calc(0.72 * var(--square));
    display: flex;
    gap: calc(0.1 * var(--square));
    align-items: center;
    width: calc(var(--reach) + var(--runner) / 2);
    height: 100%;
    padding-left: calc(0.1 * var(--square));
    overflow: hidden;
    border-radius: inherit;
    background: var(--choice);
    transition: width 1s linear;
  }

  .runner {
    --tile-size: var(--runner);
    position: absolute;
    top: calc(-0.16 * var(--square));
    left: var(--reach);
    transition: left 1s linear;
  }

  .runner span {
    display: flex;
    animation: hop 0.3s ease-out;
  }

  .won .runner span {
    animation: hop 0.5s ease-in-out 8;
  }

  @keyframes hop {
    50% {
      translate: 0 -22%;
      rotate: 9deg;
    }
  }
</style>
