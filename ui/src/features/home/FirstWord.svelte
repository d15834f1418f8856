<!-- @component Something to play at once: make a word of six tiles. -->
<script lang="ts">
  import { Action } from "../../api/action.svelte";
  import { startGame } from "../../api/start-game";
  import Celebration from "../../components/graphics/Celebration.svelte";
  import Tile from "../../components/graphics/Tile.svelte";
  import { finder } from "../finder/api";

  const HANDS = ["nelpta", "dgeanr", "tsilne", "mraste", "rnetiw", "nedirf"];
  const hand = [...HANDS[Math.floor(Math.random() * HANDS.length)]];

  let taken = $state<number[]>([]);
  let outcome = $state<"right" | "wrong">();
  const action = new Action();

  async function tap(place: number) {
    outcome = undefined;
    taken = taken.includes(place) ? taken.filter((each) => each !== place) : [...taken, place];
    if (taken.length < hand.length) return;
    const word = taken.map((each) => hand[each]).join("");
    await action.run(async () => (outcome = (await finder.judge(word)).valid ? "right" : "wrong"));
    if (outcome !== "right") taken = [];
  }
</script>

<section class="table stack centred space-2" aria-label="Try it">
  <p class="word" lang="en">{taken.map((place) => hand[place]).join("")}</p>
  <div class="tiles" lang="en">
    {#each hand as letter, place}
      <button aria-label={letter} aria-pressed={taken.includes(place)} onclick={() => tap(place)}>
        <Tile {letter} />
      </button>
    {/each}
  </div>
  <p role="status">
    {#if action.refusal}
      {action.refusal}
    {:else if outcome === "right"}
      <strong>That's a word!</strong>
    {:else if outcome === "wrong"}
      Not that one. Try again.
    {:else}
      Tap all six tiles to make an English word.
    {/if}
  </p>
  {#if outcome === "right"}
    <Celebration />
    <p>
      <button class="button primary" onclick={() => action.run(() => startGame({ kind: "hand" }))}>
        Play a whole hand
      </button>
    </p>
  {/if}
</section>

<style>
  .word {
    min-height: 1.2em;
    font: 600 var(--type-2xl)/1.2 var(--display);
    letter-spacing: 0.15em;
    text-transform: uppercase;
  }

  .tiles {
    --tile-size: clamp(2.25rem, 11vw, 3rem);
    display: flex;
    gap: var(--space-1);
    justify-content: center;
  }

  .tiles button {
    padding: 0;
    border: 0;
    background: none;
    transition: translate 0.12s;
  }

  [aria-pressed="true"] {
    outline: 2px solid var(--accent);
    border-radius: 0.6rem;
    translate: 0 -0.4rem;
  }
</style>
