<script lang="ts">
  import { messageOf } from "../../api/client";
  import type { Item, MemoryGame, MemoryView } from "../../api/schema";
  import { serverNow } from "../../lib/clock.svelte";
  import type { ScreenProps } from "../screen";
  import Board from "./Board.svelte";
  import Clocks from "./Clocks.svelte";
  import Entry from "./Entry.svelte";
  import Review from "./Review.svelte";
  import { written } from "./script.svelte";
  import ScriptField from "./ScriptField.svelte";

  let { game, play, frozen }: ScreenProps<MemoryGame> = $props();
  const view = $derived(game.view);
  const flips = $derived(view.flips);
  const deck = $derived(view.deck);

  const PREVIEW_MS = 4000;
  const MISMATCH_MS = 1600;
  let glimpseOverAt = $state(-1);
  let refusal = $state("");
  let latestMatch = $state.raw<Item | null>(null);
  let queue = Promise.resolve();

  $effect(() => {
    const at = flips;
    const ending = setTimeout(() => (glimpseOverAt = at), at ? MISMATCH_MS : PREVIEW_MS);
    return () => clearTimeout(ending);
  });
  $effect(() => {
    if (view.match || frozen) latestMatch = view.match;
  });

  /** The preview and the last mismatch show for a moment, or for as long as a replay rests. */
  const glimpsing = $derived(frozen || glimpseOverAt !== flips);
  const cards: MemoryView["cards"] = $derived(
    view.cards.map((card, position) => {
      if (!glimpsing) return card.face === "preview" ? { face: "down" } : card;
      const mismatched = view.mismatch.find((each) => each.position === position);
      return (card.face === "down" && mismatched?.card) || card;
    }),
  );

  const news = $derived.by(() => {
    const words = (face: string) =>
      cards.flatMap((card, at) =>
        "text" in card && card.face === face && !card.matched ? `${written(card)} (${at + 1})` : [],
      );
    if (view.note) return view.note;
    if (view.match) return `A match: ${written(view.match.cue)}, ${written(view.match.response)}.`;
    if (view.mismatch.length) return glimpsing ? `No match: ${words("up").join(", ")}.` : "";
    if (!flips) return glimpsing ? `Remember ${words("preview").join(", ")}.` : "Turn a card.";
    return words("up").length ? `Find the match for ${words("up")}.` : "";
  });
  const active = $derived([
    ...(view.longer_moves ? [`Double time: ${view.longer_moves} more`] : []),
    ...(view.retries ? [`Retries: ${view.retries}`] : []),
  ]);

  /** Quick taps wait their turn, as each flip must name the version that the last one made. */
  function flip(position: number) {
    queue = queue
      .then(() => play?.({ type: "flip", position }))
      .then(
        () => void (refusal = ""),
        (error) => void (refusal = messageOf(error)),
      );
  }
</script>

{#if view.review}<Review {game} review={view.review} {frozen} />{/if}
<div class="table-and-sheet">
  <div class="table stack" style:--space="0.25rem">
    <Clocks {view} now={frozen || game.over ? game.at : serverNow()} />
    {#if !game.over}
      <div class="news centred">
        <p role="status" class={{ refusal: view.note }}>{refusal ? "" : news}</p>
        <p role="alert" class="refusal">{refusal}</p>
        <p class="label">{active.join(" · ")}</p>
      </div>
    {/if}
    <Board {cards} shuffles={view.shuffles} onflip={play && flip} />
  </div>
  <section class="panel stack" aria-labelledby="latest" style:--space="0.6rem">
    <h2 id="latest" class="label">{view.title}</h2>
    {#if latestMatch}
      <Entry item={latestMatch} />
    {:else}
      <p class="soft">Your latest match shows here.</p>
    {/if}
    <ScriptField {deck} />
  </section>
</div>

<style>
  .table {
    padding: 0.5rem clamp(0.4rem, 2vw, 1.5rem) var(--gap);
  }

  /* Its height is fixed, so that the cards never move under a finger. */
  .news {
    display: grid;
    align-content: safe center;
    height: 3.75rem;
    overflow: hidden;
    font-size: 0.9375rem;
    line-height: 1.3;
  }
</style>
