<!-- @component A finished game's review in brief, with the ways in to the whole of it. -->
<script lang="ts">
  import { messageOf } from "../../../api/client";
  import { crossword, type ReviewedTurn } from "../api";
  import type { CrosswordGame } from "../../../api/schema";
  import Icon from "../../../components/graphics/Icon.svelte";
  import { reviewAddress } from "../../../lib/browser/router.svelte";
  import Accuracy from "./Accuracy.svelte";
  import LeadChart from "./LeadChart.svelte";
  import { moveName } from "./turns";
  import VerdictMark from "./VerdictMark.svelte";
  import { costOf, mistakesIn, turnAddress } from "./verdicts";

  const LESSONS = 3;

  let { game }: { game: CrosswordGame } = $props();
  const id = $derived(game.id);
  const review = $derived(crossword.review(id));

  const costliest = (turns: ReviewedTurn[]) =>
    mistakesIn(game, turns)
      .sort((one, other) => costOf(other) - costOf(one))
      .slice(0, LESSONS);
</script>

<section class="panel stack" aria-labelledby="review">
  <div class="row heading">
    <h2 id="review">What there was to find</h2>
    <a class="button primary" href={reviewAddress(id)}><Icon name="spark" />Review every turn</a>
  </div>
  {#await review}
    <p class="soft" role="status">Weighing every turn…</p>
  {:then review}
    {const lessons = $derived(costliest(review.turns))}
    <div class="columns">
      <Accuracy {game} {review} />
      {#if review.turns.length}<LeadChart {game} turns={review.turns} />{/if}
    </div>
    {#if lessons.length}
      <h3 class="label">Can you do better?</h3>
      <ul class="plain-list columns">
        {#each lessons as turn}
          <li>
            <a class="lesson" href={turnAddress(id, turn, true)}>
              <span>
                Turn {turn.number}:
                <strong lang={game.view.language}>{moveName(turn.played)}</strong>
              </span>
              <span class="soft">
                <VerdictMark verdict={turn.verdict} />
                {Math.round(turn.accuracy!)}% accuracy
              </span>
              <strong class="again"><Icon name="again" />Try again</strong>
            </a>
          </li>
        {/each}
      </ul>
    {/if}
  {:catch error}
    <p class="refusal">{messageOf(error)}</p>
  {/await}
  <p><a href={crossword.download(id)} download>Download GCG</a></p>
</section>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 18rem), 1fr));
    gap: 0.75rem var(--gap);
  }

  .lesson {
    display: grid;
    gap: 0.35rem;
    height: 100%;
    padding: 0.75rem 1rem;
    border: 1.5px solid var(--line);
    border-radius: 0.875rem;
    color: inherit;
    font-size: 0.9375rem;
    text-decoration: none;
  }

  .lesson:hover {
    border-color: var(--accent);
  }

  .again {
    display: flex;
    gap: 0.35rem;
    align-items: center;
    color: var(--accent);
  }
</style>
