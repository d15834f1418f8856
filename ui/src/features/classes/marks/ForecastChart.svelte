<!-- @component How much the class would recall in the coming weeks. -->
<script lang="ts">
  import type { Forecast } from "../../../api/schema";
  import { percent } from "../../../lib/numbers";
  import { counted } from "../../../lib/text/wording";

  const [WIDTH, HEIGHT, SIDE, TOP, FOOT] = [340, 170, 28, 22, 24];
  let { forecast }: { forecast: Forecast[] } = $props();
  const last = $derived(forecast.at(-1)!);
  const x = (days: number) => SIDE + ((WIDTH - 2 * SIDE) * days) / last.days;
  const y = (recall: number) => TOP + (HEIGHT - TOP - FOOT) * (1 - recall);
  const line = $derived(forecast.map(({ days, recall }) => `${x(days)},${y(recall)}`).join(" "));
</script>

<svg
  viewBox="0 0 {WIDTH} {HEIGHT}"
  role="img"
  aria-label="With no review, recall falls to {percent(last.recall)} in {counted(
    last.days,
    'day',
  )}."
>
  <rect x={SIDE} y={TOP} width={WIDTH - 2 * SIDE} height={HEIGHT - TOP - FOOT} />
  <polygon points="{x(0)},{y(0)} {line} {x(last.days)},{y(0)}" />
  <polyline points={line} />
  {#each forecast.filter(({ days }) => days % 7 === 0) as { days, recall } (days)}
    <circle cx={x(days)} cy={y(recall)} r="4" />
    <text class="share" x={x(days)} y={y(recall) - 9}>{percent(recall)}</text>
    <text x={x(days)} y={HEIGHT - 6}>{days ? counted(days, "day") : "Today"}</text>
  {/each}
</svg>

<style>
  svg {
    width: 100%;
    max-width: 30rem;
  }

  rect {
    fill: var(--paper);
  }

  polygon {
    fill: var(--accent-wash);
  }

  polyline {
    fill: none;
    stroke: var(--accent);
    stroke-linejoin: round;
    stroke-width: 3;
  }

  circle {
    fill: var(--accent);
  }

  text {
    fill: var(--ink-soft);
    font-size: var(--type-2xs);
    text-anchor: middle;
  }

  .share {
    fill: var(--ink);
    font-weight: 700;
  }
</style>
