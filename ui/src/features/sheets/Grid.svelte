<!-- @component A word search's or a crossword's squares, no more than `high` ems. -->
<script lang="ts">
  import type { PlacedWord, WordGrid } from "../../api/schema";

  type Props = {
    grid: WordGrid;
    language: string;
    high: number;
    isCrossword?: boolean;
    isKey: boolean;
  };
  let { grid, language, high, isCrossword, isKey }: Props = $props();
  const [WIDE, LARGEST_SQUARE, HALF_A_RING, LETTER] = [44, 2.8, 0.38, 0.56];
  const [rows, columns] = $derived([grid.rows.length, grid.rows[0].length]);
  const square = $derived(Math.min(LARGEST_SQUARE, WIDE / columns, high / rows));
  const isRightToLeft = $derived(/[\p{sc=Arabic}\p{sc=Hebrew}]/u.test(grid.rows.flat().join("")));
  const x = (column: number) => (isRightToLeft ? columns - 1 - column : column);

  function ring({ row, column, step: [down, along], length }: PlacedWord) {
    const across = isRightToLeft ? -along : along;
    const degrees = (Math.atan2(down, across) * 180) / Math.PI;
    const transform = `translate(${x(column) + 0.5},${row + 0.5})rotate(${degrees})`;
    return { transform, width: (length - 1) * Math.hypot(down, across) + 2 * HALF_A_RING };
  }
</script>

<svg
  viewBox="-0.05 -0.05 {columns + 0.1} {rows + 0.1}"
  style:width="{square * columns}em"
  role="img"
  aria-label="A grid of {rows} by {columns}"
  lang={language}
>
  {#if !isCrossword}<rect width={columns} height={rows} />{/if}
  {#each grid.rows as letters, row}
    {#each letters as letter, column}
      {#if letter && isCrossword}<rect x={x(column)} y={row} width="1" height="1" />{/if}
      {#if letter && (isKey || !isCrossword)}
        <text
          class="letter"
          font-size={LETTER}
          x={x(column) + 0.5}
          y={row + (isCrossword ? 0.76 : 0.7)}
        >
          {letter}
        </text>
      {/if}
    {/each}
  {/each}
  {#each grid.placed as word}
    {#if isCrossword}
      <text font-size={LETTER / 2} x={x(word.column) + 0.06} y={word.row + 0.28}>
        {word.number}
      </text>
    {:else if isKey}
      <rect
        x={-HALF_A_RING}
        y={-HALF_A_RING}
        height={2 * HALF_A_RING}
        rx={HALF_A_RING}
        {...ring(word)}
      />
    {/if}
  {/each}
</svg>

<style>
  /* Its ems are the page's, and its texts' sizes are in squares. */
  svg {
    display: block;
    margin: 0 auto 1.2em;
    fill: currentColor;
    text-rendering: geometricPrecision;
  }

  rect {
    fill: none;
    stroke: currentColor;
    stroke-width: 0.03;
  }

  .letter {
    text-anchor: middle;
  }
</style>
