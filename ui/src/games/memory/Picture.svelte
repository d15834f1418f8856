<script lang="ts">
  import type { WordCard } from "../../api/schema";
  import Card from "./Card.svelte";

  const word = (text: string, language: string): WordCard => ({
    face: "up",
    text,
    language,
    reading: null,
    romaji: null,
    matched: false,
  });
  const cards = [word("猫", "ja"), { face: "down" } as const, word("cat", "en")];
</script>

<div>
  {#each cards as card, place}<span style:rotate="{(place - 1) * 7}deg">
      <Card {card} />
    </span>{/each}
</div>

<style>
  div {
    display: grid;
    grid: 6rem / repeat(3, 4.5rem);
    gap: var(--space-2);
  }
</style>
