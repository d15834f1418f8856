<script lang="ts">
  import type { HandGame, Tile } from "../../api/schema";
  import type { ScreenProps } from "../game-ui";
  import Ending from "../shared/letters/Ending.svelte";
  import Rack from "../shared/letters/Rack.svelte";
  import { points, valueOf } from "../shared/letters/spelling";
  import Vocabulary from "../shared/letters/Vocabulary.svelte";
  import WordMaker from "../shared/letters/WordMaker.svelte";
  import ScoreSheet from "./ScoreSheet.svelte";

  let { game, play }: ScreenProps<HandGame> = $props();
  const { tiles, language, full_hand_bonus, total, optimum, solution } = $derived(game.view);

  function preview(word: Tile[]): string {
    const bonus = word.length === tiles.length ? full_hand_bonus : 0;
    const sum = `${valueOf(word)} × ${word.length}${bonus ? ` + ${bonus}` : ""}`;
    return `${sum} = ${points(valueOf(word) * word.length + bonus)}`;
  }
</script>

<Vocabulary view={game.view} />
{#if solution}
  {const percent = $derived(Math.floor((100 * total) / (optimum?.total || 1)).toString())}
  <Ending view={game.view} {solution} player={game.seats[0]} {percent} />
{:else}
  <div class="table-and-sheet">
    {#if play}
      <WordMaker
        alphabet={game.view.alphabet}
        {tiles}
        {language}
        {preview}
        {play}
        finishLabel="Finish"
      />
    {:else}
      <div class="table"><Rack {tiles} {language} /></div>
    {/if}
    <ScoreSheet view={game.view} />
  </div>
{/if}
