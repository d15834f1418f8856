<script lang="ts">
  import type { CrosswordGame } from "../../api/schema";
  import CountUp from "../../components/graphics/CountUp.svelte";
  import { counted } from "../../lib/text/wording";
  import Clock from "./Clock.svelte";
  import { seatName } from "./seats";

  let { game, frozen }: { game: CrosswordGame; frozen: boolean } = $props();
  const { seats, to_move, bag, deadline, ending } = $derived(game.view);
  const tied = $derived(seats.filter(({ rank }) => rank === 1).length > 1);

  function stateOf(seat: number): string {
    const { standing, rank, tile_count } = seats[seat];
    if (standing !== "playing")
      return standing === "resigned" ? /* @wc-include */ "resigned" : "out of time";
    if (ending)
      return rank !== 1 ? "" : tied ? /* @wc-include */ "tied" : /* @wc-include */ "winner";
    if (seat === to_move)
      return game.seats[seat].bot && !frozen ? /* @wc-include */ "thinking…" : "to move";
    return bag ? "" : counted(tile_count, "tile");
  }
</script>

<ol class="plain-list" aria-label="Players">
  {#each seats as { score, rank }, seat}
    <li class={{ acting: seat === to_move || rank === 1 }} data-seat={seat}>
      <strong class="name">{seatName(game, seat)}</strong>
      <span class="figure"><CountUp value={score} /></span>
      <span class="state soft">
        <Clock {game} {seat} {frozen} /><span
          class={{ "visually-hidden": seat === to_move && deadline !== null }}
        >
          {stateOf(seat)}
        </span>
      </span>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.375rem;
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    column-gap: 0.4rem;
    align-content: center;
    min-height: 3.25rem;
    padding: 0.25rem 0.625rem;
    border: 1.5px solid var(--line);
    border-radius: 0.875rem;
    line-height: 1.25;
  }

  .acting {
    border-color: var(--seat-colour);
    background: var(--card);
    box-shadow: inset 0 -0.2rem 0 var(--seat-colour);
  }

  .name {
    overflow: hidden;
    color: var(--seat-colour);
    font-size: 0.9375rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .figure {
    grid-area: 1 / 2 / 3;
    align-self: center;
    font-size: 1.625rem;
  }

  .state {
    display: flex;
    column-gap: 0.35rem;
    overflow: hidden;
    font-size: 0.8125rem;
    white-space: nowrap;
  }

  @media (max-height: 47rem) {
    ol {
      grid-template-columns: none;
      grid-auto-columns: minmax(0, 1fr);
      grid-auto-flow: column;
    }

    li {
      min-height: 2.75rem;
      padding-block: 0 0.125rem;
    }

    ol:has(li + li + li) li {
      padding-inline: 0.3rem;

      & .name {
        grid-column: span 2;
      }

      & .figure {
        grid-area: 2 / 2;
        font-size: 1rem;
      }
    }
  }

  .state > span {
    overflow: hidden;
    text-overflow: ellipsis;
  }
</style>
