<!-- @component The cards. A change in `shuffles` gathers them into one pile and deals them out. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { MemoryView } from "../../api/schema";
  import { motion } from "../../lib/motion";
  import Card from "./Card.svelte";

  type Props = { cards: MemoryView["cards"]; shuffles: number; onflip?: (at: number) => void };
  let { cards, shuffles, onflip }: Props = $props();

  const SHUFFLE_MS = 900;
  let board: HTMLElement;
  let shown = $state.raw(untrack(() => ({ cards, shuffles })));
  const columns = (cardsPerColumn: number) => Math.ceil(Math.sqrt(cards.length * cardsPerColumn));

  // What moves is each place, out and back, so the motion says nothing of where a card went.
  function gatherAndDeal() {
    const table = board.getBoundingClientRect();
    for (const [index, place] of [...board.children].entries()) {
      const { x, y, width, height } = place.getBoundingClientRect();
      const across = table.x + (table.width - width) / 2 - x;
      const down = table.y + (table.height - height) / 2 - y;
      const pile = `translate(${across}px, ${down}px) rotate(${((index * 7) % 25) - 12}deg)`;
      const frames = { transform: ["none", pile, pile, "none"], offset: [0, 0.4, 0.6, 1] };
      place.animate({ ...frames, easing: "ease-in-out" }, SHUFFLE_MS);
    }
  }

  $effect(() => {
    const next = { cards, shuffles };
    if (shuffles === untrack(() => shown.shuffles) || !motion(SHUFFLE_MS)) {
      shown = next;
      return;
    }
    if (!board.firstElementChild?.getAnimations().length) gatherAndDeal();
    const inThePile = setTimeout(() => (shown = next), SHUFFLE_MS * 0.45);
    return () => clearTimeout(inThePile);
  });
</script>

<ol
  class="plain-list"
  aria-label="Cards"
  bind:this={board}
  style:--narrow={Math.min(4, columns(0.9))}
  style:--wide={Math.min(8, columns(1.2))}
>
  {#each shown.cards as card, position}
    <li>
      <svelte:element
        this={onflip ? "button" : "div"}
        role={onflip ? "button" : undefined}
        class="place"
        onclick={() => onflip?.(position)}
      >
        <span class="visually-hidden">
          Card {position + 1}{card.face === "down" ? ", face down" : ""}
          {"matched" in card && card.matched ? "matched" : ""}
        </span>
        <Card {card} />
      </svelte:element>
    </li>
  {/each}
</ol>

<style>
  ol {
    --columns: var(--narrow);
    display: grid;
    grid-auto-rows: 4.75rem;
    grid-template-columns: repeat(var(--columns), minmax(0, 8rem));
    gap: 0.55rem 0.35rem;
    justify-content: center;

    @media (min-width: 40rem) {
      --columns: var(--wide);
      grid-auto-rows: 6.25rem;
      gap: 0.75rem;
    }
  }

  .place {
    position: relative;
    display: block;
    width: 100%;
    height: 100%;
    padding: 0;
    border: 0;
    border-radius: 0.75rem;
    background: none;
    scroll-margin-top: 8rem;
  }
</style>
