<!-- @component A closed turn: the player's play beside the best, and any of them on the board. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { DuplicateGame, DuplicatePlay, PlayedTurn } from "../../api/schema";
  import { takeLostFocus } from "../../lib/browser/focus";
  import Word from "../../features/finder/Word.svelte";
  import Board from "../crossword/Board.svelte";
  import Layout from "../crossword/Layout.svelte";
  import Rack from "../crossword/Rack.svelte";
  import { at } from "../crossword/squares";
  import { numbered } from "../crossword/tiles";
  import { boardBefore, isBest, isOwn, lessonsOf, ownHeading, verdictOn, wordOf } from "./turns";

  type Props = {
    game: DuplicateGame;
    turn: PlayedTurn;
    takesFocus?: boolean;
    above: Snippet;
    children?: Snippet;
  };
  let { game, turn, takesFocus, above, children }: Props = $props();
  const { view } = $derived(game);
  const { language } = $derived(view.tiles);
  const number = $derived(turn.number);
  const own = $derived(turn.yours?.play);
  // A new turn shows its best again. News of the same turn leaves the choice alone.
  let chosen = $derived<DuplicatePlay | undefined>(void number);
  const shown = $derived(chosen ?? turn.best);
  const outlined = $derived(own?.squares.some((it) => at(shown.squares, it)) ? [] : own?.squares);
  const others = $derived(
    turn.others.filter((it) => !turn.room.some(({ play }) => isSame(play, it))),
  );
  const isSame = (one: DuplicatePlay, other: DuplicatePlay) =>
    one.at === other.at && one.word === other.word;
  const isShown = (play: DuplicatePlay) => isSame(play, shown);
  let table: HTMLElement;

  function show(play: DuplicatePlay) {
    chosen = play;
    table.scrollIntoView({ block: "nearest" });
  }
</script>

{#snippet card(title: string, play?: DuplicatePlay | null)}
  <button
    class="card"
    disabled={!play}
    aria-pressed={!!play && isShown(play)}
    onclick={() => show(play!)}
  >
    <span class="label">{title}</span>
    <strong class="points">{play?.points ?? 0}</strong>
    <strong class="word" lang={language} style:--letters={play?.word.length ?? 1}>
      {play ? wordOf(play) : "–"}
    </strong>
  </button>
{/snippet}

{#snippet line(play: DuplicatePlay, note = "")}
  <li>
    <button class="line" aria-pressed={isShown(play)} onclick={() => show(play)}>
      <span class="soft">{play.at}</span>
      <strong lang={language}>{wordOf(play)}</strong>
      <small class="soft">{note}</small>
      <strong>{play.points}</strong>
    </button>
  </li>
{/snippet}

<Layout {above}>
  {#snippet board()}
    <div bind:this={table}>
      <Board
        premiums={view.premiums}
        {language}
        tiles={[...boardBefore(view, turn), ...shown.squares]}
        marked={shown.squares}
        markedAs="the move shown"
        suggested={outlined}
      />
    </div>
  {/snippet}
  <div class={["pair", { found: isBest(turn) }]}>
    {#if view.you}{@render card(ownHeading(game), own)}{/if}
    {@render card("The best", turn.best)}
  </div>
  <p class="centred verdict" role="status" tabindex="-1" {@attach takesFocus && takeLostFocus}>
    {#if view.you && isOwn(game)}<strong>{verdictOn(turn)}</strong>{/if}
    {#if !view.options.alone}Found by {turn.found} of {turn.players}.{/if}
  </p>
  {@render children?.()}
  <div class="panel stack space-2">
    <p class="why">
      <span class="soft">{shown.at}</span>
      <Word word={wordOf(shown).toLowerCase()} {language} />
      <br />{lessonsOf(shown, view.premiums).join(" ")}
    </p>
    {#if turn.room.length}
      <h2 class="label">The room's best</h2>
      <ul class="plain-list">
        {#each turn.room as { play, players }}{@render line(play, `×${players}`)}{/each}
      </ul>
    {/if}
    {#if others.length}
      <h2 class="label">Also good</h2>
      <ul class="plain-list">
        {#each others as play}
          {@render line(play, play.common && !turn.best.common ? "Common words" : "")}
        {/each}
      </ul>
    {/if}
  </div>
  <Rack label="The rack" tiles={numbered(turn.rack)} {language} />
</Layout>

<style>
  .pair {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: var(--space-2);
  }

  .card {
    display: grid;
    container-type: inline-size;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: baseline;
    padding: var(--space-1) var(--space-3);
    border: 2px solid var(--line);
    border-radius: 0.875rem;
    background: var(--card);
    color: inherit;
    text-align: start;
  }

  .card .label {
    letter-spacing: 0;
    text-transform: none;
  }

  .card[aria-pressed="true"] {
    border-color: var(--tile-mark);
    background: var(--accent-wash);
  }

  .found .card {
    animation: cheer 0.4s ease-out;
  }

  .points {
    font: 600 var(--type-xl) / 1.2 var(--display);
  }

  .word {
    grid-column: span 2;
    font: 600 min(var(--type-l), 125cqi / var(--letters)) / 1.4 var(--display);
    white-space: nowrap;
  }

  .verdict,
  .why {
    font-size: var(--type-s);
    line-height: 1.3;
  }

  .panel {
    padding: var(--space-3);
  }

  .line {
    display: grid;
    grid-template-columns: 3.5ch auto 1fr auto;
    gap: var(--space-2);
    align-items: baseline;
    width: 100%;
    padding: var(--space-1) var(--space-2);
    border: 0;
    border-radius: 0.5rem;
    background: none;
    text-align: start;
  }

  .line[aria-pressed="true"] {
    background: var(--accent-wash);
    box-shadow: inset 0 0 0 2px var(--tile-mark);
  }

  @keyframes cheer {
    from {
      scale: 0.8;
    }
  }
</style>
