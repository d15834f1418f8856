<script lang="ts">
  import type { MemoryGame, MemoryReview } from "../../api/schema";
  import Bar from "../../components/Bar.svelte";
  import { takeLostFocus } from "../../lib/focus";
  import { startGame } from "../../lib/session.svelte";
  import { Task } from "../../lib/task.svelte";
  import Entry from "./Entry.svelte";
  import { optionsOf } from "./options";
  import Written from "./Written.svelte";

  type Props = { game: MemoryGame; review: MemoryReview; frozen?: boolean };
  let { game, review, frozen }: Props = $props();
  const { result, moves } = $derived(game.view);
  const starting = new Task();

  const charts = $derived([
    { title: "Moves", bars: { "This game": moves, "Par, with a perfect memory": review.par } },
    { title: "Mismatches", bars: { Forgetting: review.forgotten, "Bad luck": review.unlucky } },
  ]);

  function playMissed() {
    const words = review.missed.map(({ item }) => item.cue.text);
    const options = { ...optionsOf(game.view), words, pairs: Math.max(2, words.length) };
    void starting.run(() => startGame({ kind: "memory", options }));
  }
</script>

<section class="panel stack" aria-labelledby="verdict">
  <h2 id="verdict" class="centred" tabindex="-1" {@attach takeLostFocus}>
    {result === "won" ? "Every pair found!" : "Out of time"}
  </h2>
  <div class="columns">
    {#each charts as { title, bars }}
      <div class="stack" style:--space="0.3rem">
        <h3 class="label">{title}</h3>
        {#each Object.entries(bars) as [name, value], index}
          <p class="row spread">{name} <strong>{+value.toFixed(1)}</strong></p>
          <Bar share={value / Math.max(1, ...Object.values(bars))} accent={index === 0} />
        {/each}
      </div>
    {/each}
  </div>
  {#if review.mismatches.length}
    <details>
      <summary>Each mismatch</summary>
      <ol>
        {#each review.mismatches as { first, second, forgotten }}
          <li>
            <Written phrase={first} /> with <Written phrase={second} />:
            {forgotten ? "its partner had been seen" : "bad luck"}
          </li>
        {/each}
      </ol>
    </details>
  {/if}
  {#if review.missed.length}
    <details open={review.missed.length <= 4}>
      <summary>Words to look at again ({review.missed.length})</summary>
      <ul class="plain-list columns">
        {#each review.missed as { item, times_forgotten }}
          <li>
            <Entry {item} />
            <p class="label">{times_forgotten ? `Forgotten ×${times_forgotten}` : "Not found"}</p>
          </li>
        {/each}
      </ul>
    </details>
    {#if !frozen}
      <p><button class="button primary" onclick={playMissed}>Play the words I missed</button></p>
    {/if}
    {#if starting.refusal}<p class="refusal" role="alert">{starting.refusal}</p>{/if}
  {/if}
</section>

<style>
  h2 {
    font-size: clamp(1.625rem, 5vw, 2.25rem);
  }

  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 18rem), 1fr));
    gap: 1rem 2.5rem;
  }

  .spread {
    justify-content: space-between;
  }
</style>
