<!-- @component Best play by both to the end of the game, and what is proved about it. -->
<script lang="ts">
  import type { Candidate, LineEnd } from "../../api/schema";
  import { moveName } from "../../games/crossword/review/turns";
  import { plain } from "../../games/crossword/tiles";

  type Props = {
    moves: Candidate[];
    end: LineEnd;
    scores: number[];
    language: string;
    exact: boolean;
  };
  let { moves, end, scores, language, exact }: Props = $props();
  const [own, other] = $derived(end.scores);

  /** The players take turns, the mover first. */
  const totalAfter = (turn: number) =>
    moves
      .filter((_, at) => at <= turn && at % 2 === turn % 2)
      .reduce((total, { score }) => total + score, scores[turn % 2]);
</script>

<div class="stack space-1">
  <table>
    <caption class="label">Best line</caption>
    <thead>
      <tr>
        <th>Player</th>
        <th>Move</th>
        <th class="number">Score</th>
        <th class="number">Total</th>
        <th>Keeps</th>
      </tr>
    </thead>
    <tbody>
      {#each moves as move, turn}
        <tr class={{ soft: turn % 2 }}>
          <td>{turn % 2 ? "Opponent" : "Mover"}</td>
          <td lang={move.word ? language : undefined}><strong>{moveName(move)}</strong></td>
          <td class="number">{move.score}</td>
          <td class="number">{totalAfter(turn)}</td>
          <td lang={language}>{plain(move.leave) || "–"}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  <p>
    <strong>
      {#if own > other}
        The mover wins, {own} to {other}, with the tiles left counted.
      {:else if own < other}
        The mover loses, {own} to {other}, with the tiles left counted.
      {:else}
        A tie at {own}, with the tiles left counted.
      {/if}
    </strong>
    {#if !exact}
      {#if end.floor !== null}The mover is sure to gain at least {end.floor}.{/if}
      {#if end.result}The result is proved.{:else}The result is not proved.{/if}
    {/if}
  </p>
</div>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: var(--type-s);
  }

  caption,
  th {
    color: var(--ink-soft);
    font-size: var(--type-2xs);
    text-align: left;
  }

  th,
  td {
    padding: var(--space-half) var(--space-2) var(--space-half) 0;
  }

  .number {
    padding-right: var(--space-3);
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
</style>
