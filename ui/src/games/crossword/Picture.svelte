<script lang="ts">
  import BoardTile from "./BoardTile.svelte";
  import Cell from "./Cell.svelte";

  const premiums = ["W......", "......L", ".w...l.", "l.....w"];
  const letters = ["   h   ", " plays ", "   l   ", "   l   "];
  const values: Record<string, number> = { h: 4, p: 3, y: 4 };
</script>

<div class="board">
  {#each letters as line, row}
    {#each line as letter, column}
      <div>
        <Cell premium={premiums[row][column]} />
        {#if letter.trim()}
          <BoardTile tile={{ letter, blank: false, value: values[letter] ?? 1 }} />
        {/if}
      </div>
    {/each}
  {/each}
</div>

<style>
  .board {
    --square-size: 2.125rem;
    display: grid;
    grid-template: repeat(4, var(--square-size)) / repeat(7, var(--square-size));
    padding: var(--space-1);
    border-radius: 0.5rem;
    background: var(--board);
  }

  .board > div {
    position: relative;
  }
</style>
