<!-- @component One seat's lead after each turn, with its mistakes above and the others' below. -->
<script lang="ts">
  import type { ReviewedTurn } from "../../../api/crossword";
  import type { CrosswordGame } from "../../../api/schema";
  import { nameOf } from "./names";
  import { isStudied, turnAddress, VERDICTS, wentWrong } from "./verdicts";

  type Props = { game: CrosswordGame; turns: ReviewedTurn[]; current?: ReviewedTurn };
  let { game, turns, current }: Props = $props();

  const [HEIGHT, LEFT, RIGHT, TOP, BOTTOM, STEP] = [190, 40, 10, 32, 158, 50];
  // Drawn at its real width, so that the text is the same size on every screen.
  let width = $state(300);

  const seat = $derived(game.seats.findIndex((_, place) => isStudied(game, place)));
  const name = $derived(nameOf(game, seat));
  const leads = $derived(
    turns.map(({ scores }) => scores[seat] - Math.max(...scores.filter((_, n) => n !== seat))),
  );
  const [ahead, behind] = $derived([Math.max(0, ...leads), Math.min(0, ...leads)]);
  const high = $derived(STEP * Math.max(1, Math.ceil(ahead / STEP)));
  const low = $derived(STEP * Math.min(-1, Math.floor(behind / STEP)));

  const pitch = $derived((width - LEFT - RIGHT) / turns.length);
  const x = (index: number) => LEFT + pitch * (index + 0.5);
  const y = (lead: number) => TOP + ((BOTTOM - TOP) * (high - lead)) / (high - low);
  const signed = (lead: number) => (lead > 0 ? `+${lead}` : String(lead).replace("-", "−"));

  const story = $derived(
    `${name}: at most ${ahead} ahead and ${-behind} behind, ` +
      `and ${signed(leads.at(-1)!)} after the last of ${turns.length} turns.`,
  );
</script>

<figure>
  <div bind:clientWidth={width} role="img" aria-label={story}>
    <!-- The links are a short cut for pointers; the list of turns has them for everyone. -->
    <svg height={HEIGHT} aria-hidden="true">
      {#each [high, 0, low] as level}
        <line class={{ level: !level }} x1={LEFT} x2={width} y1={y(level)} y2={y(level)} />
        <text x={LEFT - 6} y={y(level) + 4} text-anchor="end">{signed(level)}</text>
      {/each}
      {#each turns as turn, index}
        {const lead = $derived(leads[index])}
        <a href={turnAddress(game.id, turn)} tabindex="-1" class={{ current: turn === current }}>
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
        </a>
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
    {name === "You" ? "Your" : `${name}’s`} lead after each turn, with {name === "You"
      ? "your"
      : "their"}
    slips above and {game.seats.length > 2 ? "the others’" : "the opponent’s"} below: ?! inaccuracy, ?
    mistake, ?? blunder.
  </figcaption>
</figure>

<style>
  figure {
    margin: 0;
  }

  figcaption {
    margin-top: 0.25rem;
    font-size: 0.875rem;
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
    font-size: 0.8125rem;
  }

  .column {
    fill: transparent;
  }

  a:is(:hover, .current) .column {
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

  g {
    pointer-events: none;
  }

  g text {
    fill: var(--sign);
    font-size: 0.6875rem;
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
