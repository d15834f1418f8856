<!-- @component The few things that players can say to each other, and the last that each said. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { Action } from "../../api/action.svelte";
  import type { Game, Saying } from "../../api/schema";
  import ErrorMessage from "../../components/states/ErrorMessage.svelte";
  import { seatName } from "../../games/shared/seats";
  import { games } from "./api";

  type Phrase = Saying["phrase"];

  /** Its children are also only for a player who has company. */
  let { game, children }: { game: Game; children?: Snippet } = $props();
  const PHRASES: Record<Phrase, string> = $derived({
    hello: "Hello!",
    good_luck: "Good luck!",
    well_played: "Well played!",
    oops: "Oops!",
    good_game: "Good game!",
    thanks: "Thank you!",
  });
  const hasCompany = $derived(game.seats.some((seat) => seat.name && !seat.yours && !seat.bot));
  const saying = new Action();
</script>

{#if hasCompany && game.seats.some((seat) => seat.yours)}
  <div class="stack centred space-2">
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
            onclick={() => saying.run(() => games.say(game.id, phrase as Phrase))}
          >
            {text}
          </button>
        {/each}
      </div>
    </details>
    <ErrorMessage text={saying.refusal} />
    {@render children?.()}
  </div>
{/if}

<style>
  .said {
    padding: var(--space-1) var(--space-3);
    border-radius: 1rem 1rem 1rem 0.2rem;
    background: var(--accent-wash);
  }
</style>
