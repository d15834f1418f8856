<!-- @component The whole game on one sheet, with the best words to look up or to keep. -->
<script lang="ts">
  import type { DuplicateGame } from "../../api/schema";
  import Word from "../../features/finder/Word.svelte";
  import { percent } from "../../lib/numbers";
  import { earnedIn, isBest, lessonsOf, ownHeading, wordOf } from "./turns";

  let { game }: { game: DuplicateGame } = $props();
  const { you, played, premiums, tiles } = $derived(game.view);
  const present = $derived(played.filter(({ absent }) => !absent));
  const lostIn = (turn: (typeof played)[number]) => turn.best.points - earnedIn(turn);
  const costliest = $derived(present.toSorted((one, other) => lostIn(other) - lostIn(one))[0]);
  const sinceJoining = $derived(
    percent((you?.total ?? 0) / present.reduce((sum, { best }) => sum + best.points, 0)),
  );
</script>

{#if played.length && !you?.is_removed}
  <section class="panel stack space-2" aria-labelledby="turns">
    <h2 id="turns">What to take away</h2>
    {#if you && costliest}
      <p>
        Best plays found: {present.filter(isBest).length} of {present.length}.
        {#if present.length < played.length}Since you came, you made {sinceJoining} of the best.{/if}
      </p>
      {#if lostIn(costliest)}
        <p>
          Turn {costliest.number} had the most to gain: {wordOf(costliest.best)} for {costliest.best
            .points}.
          {lessonsOf(costliest.best, premiums).join(" ")}
        </p>
      {/if}
    {/if}
    <table aria-labelledby="turns">
      <thead class="label">
        <tr>
          <th scope="col">Turn</th>
          <th scope="col">{you ? ownHeading(game) : "Found by"}</th>
          <th scope="col">The best</th>
        </tr>
      </thead>
      <tbody>
        {#each played as turn (turn.number)}
          {const own = $derived(turn.yours?.play)}
          <tr>
            <th scope="row">{turn.number}</th>
            <td>
              {#if !you}
                {turn.found} / {turn.players}
              {:else if own}
                <span lang={tiles.language}>{wordOf(own)}</span>
                <strong>{earnedIn(turn)}{isBest(turn) ? " ✓" : ""}</strong>
              {:else}–{/if}
            </td>
            <td>
              <Word word={wordOf(turn.best).toLowerCase()} language={tiles.language} addable />
              <strong>{turn.best.points}</strong>
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  </section>
{/if}

<style>
  section {
    width: min(100%, 44rem);
    margin: 0 auto;
  }

  table {
    border-collapse: collapse;
    font-size: var(--type-s);
  }

  th,
  td {
    padding: var(--space-1);
    border-bottom: 1px solid var(--line);
    text-align: start;
  }

  strong {
    white-space: nowrap;
  }
</style>
