<script lang="ts">
  import BoardTile from "../crossword/BoardTile.svelte";

  const values: Record<string, number> = { z: 10, b: 3 };
  const plays = [
    ["able", 12, "pending"],
    ["blaze", 52, "marked"],
  ] as const;
</script>

<div class="plays">
  {#each plays as [word, points, look]}
    <div>
      {#each word as letter}
        <span>
          <BoardTile tile={{ letter, blank: false, value: values[letter] ?? 1 }} {look} />
        </span>
      {/each}
      <strong>{points}</strong>
    </div>
  {/each}
</div>

<style>
  .plays {
    --square-size: var(--picture-tile, 2.25rem);
    display: grid;
    gap: var(--space-3);
  }

  .plays div {
    display: flex;
    align-items: center;
  }

  span {
    position: relative;
    width: var(--square-size);
    height: var(--square-size);
  }

  strong {
    flex: 1;
    padding-left: var(--space-2);
    font: 600 calc(0.7 * var(--square-size)) / 1 var(--display);
    text-align: end;
  }
</style>
