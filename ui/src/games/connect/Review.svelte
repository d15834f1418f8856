<script lang="ts">
  import { createQuery } from "@tanstack/svelte-query";
  import type { ConnectGame, ConnectReview, TurningPoint } from "../../api/schema";
  import ErrorMessage from "../../components/states/ErrorMessage.svelte";
  import { counted } from "../../lib/text/wording";
  import { reviewQuery } from "../shared/review";
  import { seatName } from "../shared/seats";
  import { lineName } from "./geometry";

  type Props = { game: ConnectGame; studied: TurningPoint | null };
  let { game, studied = $bindable() }: Props = $props();

  const review = createQuery(() => reviewQuery<ConnectReview>(game.id));
  const { letters, lines } = $derived(game.view);
</script>

<section class="panel stack space-2" aria-labelledby="review">
  <h2 id="review" class="label">What decided it</h2>
  {#if review.data}
    {const { verdicts, turning_points, classic_length } = $derived(review.data)}
    {const solvedFrom = $derived(verdicts.findIndex((verdict) => verdict.exact))}
    {#if classic_length !== null}
      <p>
        The deal did. A classic game on this board lasts exactly {counted(classic_length, "move")},
        whatever is played.
      </p>
      <p>Try the circle variant, in which skill decides.</p>
    {:else}
      <ol class="plain-list verdicts" aria-label="Who stood to win">
        {#each verdicts as { winner, exact }, move}
          <li class={{ exact }} data-seat={winner}>
            <span aria-hidden="true">{move}</span>
            <span class="visually-hidden">
              After move {move}: {seatName(game, winner)}{exact ? "" : ", estimated"}
            </span>
          </li>
        {/each}
      </ol>
      {#if solvedFrom}
        <p class="soft">
          Faint marks are estimates: {solvedFrom < 0
            ? "this board"
            : `until move ${solvedFrom} the board`}
          was too large to solve.
        </p>
      {/if}
      {#if verdicts.at(-1)?.exact && verdicts.at(-1)?.winner !== game.view.winner}
        <p><strong>{seatName(game, verdicts.at(-1)!.winner)} resigned a won position.</strong></p>
      {/if}
      {#each turning_points as point}
        <button
          class="point"
          aria-pressed={studied === point}
          onclick={() => (studied = studied === point ? null : point)}
        >
          <strong>Move {point.move}: the win changed hands.</strong>
          {seatName(game, point.seat)} joined {lineName(letters, lines[point.move - 1])};
          {lineName(letters, point.better)} would have kept it.
        </button>
      {:else}
        {#if solvedFrom >= 0}
          <p>
            The win never changed hands{solvedFrom ? ` after move ${solvedFrom}` : ""}.
          </p>
        {/if}
      {/each}
    {/if}
  {:else if review.error}
    <ErrorMessage text={review.error.message} />
  {:else}
    <p class="soft">Working it out…</p>
  {/if}
</section>

<style>
  .verdicts {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }

  li {
    width: 1.75rem;
    border-bottom: 2px var(--seat-stroke) var(--seat-colour);
    color: var(--ink-soft);
    font-size: var(--type-xs);
    text-align: center;
  }

  li.exact {
    border-bottom-width: 6px;
    color: inherit;
    font-weight: 700;
  }

  .point {
    padding: var(--space-2) var(--space-3);
    border: 1.5px solid var(--line-strong);
    border-radius: 0.75rem;
    background: none;
    font-size: var(--type-s);
    text-align: left;
  }

  .point[aria-pressed="true"] {
    border-color: var(--accent);
    background: var(--accent-wash);
  }
</style>
