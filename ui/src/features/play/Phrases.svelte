<!-- @component The few things that players can say to each other, and the last that each said. -->
<script lang="ts">
  import { people } from "../people/api";
  import type { Game, Saying } from "../../api/schema";
  import { seatName } from "../../games/shared/seats";
  import { Task } from "../../api/task.svelte";

  type Phrase = Saying["phrase"];

  let { game }: { game: Game } = $props();
  const PHRASES: Record<Phrase, string> = $derived({
    hello: "Hello!",
    good_luck: "Good luck!",
    well_played: "Well played!",
    oops: "Oops!",
    good_game: "Good game!",
    thanks: "Thank you!",
  });
  const hasCompany = $derived(game.seats.some((seat) => seat.name && !seat.yours && !seat.bot));
  const saying = new Task();
</script>

{#if hasCompany && game.seats.some((seat) => seat.yours)}
  <div class="stack centred" style:--space="0.4rem">
    <p class="row centred" aria-live="polite">
      {#each game.seats as { phrase }, place}
        {#if phrase}<span class="said">
            <bdi>{seatName(game, place)}</bdi>: {PHRASES[phrase as Phrase]}
          </span>{/if}
      {/each}
    </p>
    <details>
      <summary>Say something</summary>
      <div class="row centred">
        {#each Object.entries(PHRASES) as [phrase, text] (phrase)}
          <button
            class="button"
            onclick={() => saying.run(() => people.say(game.id, phrase as Phrase))}
          >
            {text}
          </button>
        {/each}
      </div>
    </details>
    <p class="refusal" role="alert">{saying.refusal}</p>
  </div>
{/if}

<style>
  .said {
    padding: 0.3rem 0.8rem;
    border-radius: 1rem 1rem 1rem 0.2rem;
    background: var(--accent-wash);
  }
</style>
