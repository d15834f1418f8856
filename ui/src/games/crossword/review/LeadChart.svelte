<!-- @component One seat's lead after each turn, with its mistakes above and the others' below. -->
<script lang="ts">
  import type { CrosswordGame } from "../../../api/schema";
  import { router } from "../../../lib/browser/router.svelte";
  import { YOU } from "../../shared/seats";
  import type { ReviewedTurn } from "../api";
  import { seatName } from "../seats";
  import { isStudied, turnAddress, VERDICTS, wentWrong } from "./verdicts";

  type Props = { game: CrosswordGame; turns: ReviewedTurn[]; current?: ReviewedTurn };
  let { game, turns, current }: Props = $props();

  const [HEIGHT, LEFT, RIGHT, TOP, BOTTOM, STEP] = [190, 40, 10, 32, 158, 50];
  // Drawn at its real width, so that the text is the same size on every screen.
  let width = $state(300);

  const seat = $derived(game.seats.findIndex((_, place) => isStudied(game, place)));
  const name = $derived(seatName(game, seat));
  const leads = $derived(
    turns.map(({ scores }) => scores[seat] - Math.max(...scores.filter((_, n) => n !== seat))),
  );
  const [ahead, behind] = $derived([Math.max(0, ...leads), Math.min(0, ...leads)]);
  const high = $derived(STEP * Math.max(1, Math.ceil(ahead / STEP)));
  const low = $derived(STEP * Math.min(-1, Math.floor(behind / STEP)));

  const pitch = $derived(Math.max(0, width - LEFT - RIGHT) / turns.length);
  const x = (index: number) => LEFT + pitch * (index + 0.5);
  const y = (lead: number) => TOP + ((BOTTOM - TOP) * (high - lead)) / (high - low);
  const signed = (lead: number) => (lead > 0 ? `+${lead}` : String(lead).replace("-", "−"));

  function onclick({ clientX, currentTarget }: MouseEvent & { currentTarget: Element }) {
    const turn =
      turns[Math.floor((clientX - currentTarget.getBoundingClientRect().left - LEFT) / pitch)];
    if (turn) router.go(turnAddress(game.id, turn));
  }

  const story = $derived(
    `${name}: at most ${ahead} ahead and ${-behind} behind, ` +
      `and ${signed(leads.at(-1)!)} after the last of ${turns.length} turns.`,
  );
</script>

<figure>
  <div bind:clientWidth={width} role="img" aria-label={story}>
    <!-- A tap on a turn is a short cut; the list of turns has a link to each. -->
    <svg height={HEIGHT} aria-hidden="true" {onclick}>
      {#each [high, 0, low] as level}
        <line class={{ level: !level }} x1={LEFT} x2={width} y1={y(level)} y2={y(level)} />
        <text x={LEFT - 6} y={y(level) + 4} text-anchor="end">{signed(level)}</text>
      {/each}
      {#each turns as turn, index}
        {const lead = $derived(leads[index])}
        <g class={["turn", { current: turn === current }]}>
          <title>Turn {turn.number}: {signed(lead)}</title>
          <rect class="column" x={x(index) - pitch / 2} width={pitch} height={HEIGHT} rx="4" />
          <rect
            class={lead > 0 ? "ahead" : "behind"}
            x={x(index) - Math.min(0.36 * pitch, 14)}
            y={y(Math.max(lead, 0))}
            width={Math.min(0.72 * pitch, 28)}
            height={Math.abs(y(lead) - y(0))}
            rx="2"
          />
        </g>
      {/each}
      {#each turns as turn, index}
        {#if wentWrong(turn)}
          <g
            class={turn.verdict}
            transform="translate({x(index)} {turn.seat === seat ? 15 : HEIGHT - 15})"
          >
            <circle r="9" />
            <text y="4" text-anchor="middle">{VERDICTS[turn.verdict].sign}</text>
          </g>
        {/if}
      {/each}
    </svg>
  </div>
  <figcaption class="soft">
    {#if name === YOU}
      Your lead after each turn, with your mistakes above and others’ below:
    {:else}
      {name}’s lead after each turn, with their mistakes above and others’ below:
    {/if}
    <span>?!&nbsp;inaccuracy, ?&nbsp;mistake, ??&nbsp;blunder.</span>
  </figcaption>
</figure>

<style>
  figure {
    margin: 0;
  }

  figcaption {
    margin-top: var(--space-1);
    font-size: var(--type-xs);
  }

  svg {
    display: block;
    width: 100%;
  }

  line {
    stroke: var(--line);
  }

  .level {
    stroke: var(--line-strong);
  }

  text {
    fill: var(--ink-soft);
    font-size: var(--type-xs);
  }

  .column {
    fill: transparent;
  }

  .turn:is(:hover, .current) .column {
    fill: var(--accent-wash);
  }

  .current .column {
    stroke: var(--accent);
  }

  .ahead {
    fill: var(--accent);
  }

  .behind {
    fill: var(--line-strong);
  }

  .turn {
    cursor: pointer;
  }

  g text {
    fill: var(--sign);
    font-size: var(--type-2xs);
    font-weight: 800;
  }

  .inaccuracy {
    --sign: var(--tile-ink);
    fill: var(--tile-second);
  }

  .mistake {
    --sign: var(--accent);
    fill: var(--accent-wash);
  }

  .mistake circle {
    stroke: var(--accent);
  }

  .blunder {
    --sign: var(--on-accent);
    fill: var(--accent);
  }
</style>
