<!-- @component One seat's chance of winning after each turn of a game for two. -->
<script lang="ts">
  import type { CrosswordGame } from "../../../api/schema";
  import type { ReviewedTurn } from "../api";
  import { seatName } from "../seats";
  import { isStudied, percent } from "./verdicts";

  type Props = { game: CrosswordGame; turns: ReviewedTurn[]; current?: ReviewedTurn };
  let { game, turns, current }: Props = $props();

  const [HEIGHT, LEFT, RIGHT, MARGIN] = [120, 40, 10, 10];
  let width = $state(300);

  const seat = $derived(game.seats.findIndex((_, place) => isStudied(game, place)));
  const y = (chance: number) => MARGIN + (HEIGHT - 2 * MARGIN) * (1 - chance);
  const points = $derived(
    turns.flatMap((turn, index) => {
      if (turn.played.win == null) return [];
      const chance = turn.seat === seat ? turn.played.win : 1 - turn.played.win;
      const x = LEFT + ((width - LEFT - RIGHT) / turns.length) * (index + 0.5);
      return { turn, chance, x, y: y(chance) };
    }),
  );
  const line = $derived(points.map((point) => `${point.x},${point.y}`).join(" "));
  const chances = $derived(points.map(({ chance }) => chance));
</script>

{#if game.seats.length === 2 && points.length > 1}
  <figure>
    <div
      bind:clientWidth={width}
      role="img"
      aria-label="From {percent(Math.min(...chances))} at its lowest to {percent(
        Math.max(...chances),
      )} at its highest."
    >
      <svg height={HEIGHT} aria-hidden="true">
        {#each [1, 0.5, 0] as level (level)}
          <line x1={LEFT} x2={width} y1={y(level)} y2={y(level)} />
          <text x={LEFT - 6} y={y(level) + 4} text-anchor="end">{100 * level}%</text>
        {/each}
        <polygon points="{points[0].x},{y(0.5)} {line} {points.at(-1)!.x},{y(0.5)}" />
        <polyline points={line} />
        {#each points.filter(({ turn }) => turn === current) as point}
          <circle cx={point.x} cy={point.y} r="5" />
        {/each}
      </svg>
    </div>
    <figcaption class="soft">Chance of winning after each turn: {seatName(game, seat)}</figcaption>
  </figure>
{/if}

<style>
  figure {
    margin: 0;
    font-size: var(--type-xs);
  }

  svg {
    display: block;
    width: 100%;
  }

  line {
    stroke: var(--line);
  }

  text {
    fill: var(--ink-soft);
    font-size: var(--type-2xs);
  }

  polygon {
    fill: var(--accent-wash);
  }

  polyline {
    fill: none;
    stroke: var(--accent);
    stroke-width: 2.5;
    stroke-linejoin: round;
  }

  circle {
    fill: var(--ink);
  }
</style>
