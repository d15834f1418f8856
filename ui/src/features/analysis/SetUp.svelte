<!-- @component Puts any tiles on the board, by tapping or typing, and gives the position in CGP. -->
<script lang="ts">
  import { tick, untrack } from "svelte";
  import { Action } from "../../api/action.svelte";
  import type { BoardTile } from "../../api/schema";
  import Checkbox from "../../components/forms/Checkbox.svelte";
  import Field from "../../components/forms/Field.svelte";
  import Form from "../../components/forms/Form.svelte";
  import Icon from "../../components/graphics/Icon.svelte";
  import ErrorMessage from "../../components/states/ErrorMessage.svelte";
  import type { CrosswordAnalysis } from "../../games/crossword/api";
  import Board from "../../games/crossword/Board.svelte";
  import Layout from "../../games/crossword/Layout.svelte";
  import {
    advance,
    at,
    CENTRE,
    type Cursor,
    isOnBoard,
    same,
    SIZE,
    type Square,
  } from "../../games/crossword/squares";
  import { upTo } from "../../lib/numbers";
  import { capital } from "../../lib/text/letters";

  type Props = {
    analysis: CrosswordAnalysis;
    /** What the position says of its lexicon and tiles, which it keeps. */
    operations: string;
    ondone: (position: string) => Promise<void>;
    oncancel: () => void;
  };
  let { analysis, operations, ondone, oncancel }: Props = $props();
  const {
    tiles,
    premiums,
    language,
    board: before,
    position,
    scores: given,
  } = untrack(() => analysis);

  let laid = $state.raw<BoardTile[]>(before);
  let cursor = $state.raw<Cursor>({ ...CENTRE, down: false });
  let isAimed = false;
  let isBlank = $state(false);
  const racks = $state(position.split(" ")[1].split("/"));
  const scores = $state([...given]);
  let grid: Board;
  const saving = new Action();

  const without = (square: Square) => laid.filter((tile) => !same(tile, square));

  function put(letter: string) {
    if (!isOnBoard(cursor)) return;
    const value = isBlank ? 0 : tiles.values[tiles.letters.indexOf(letter)];
    const { row, column } = cursor;
    laid = [...without(cursor), { row, column, letter, value, blank: isBlank }];
    [cursor, isBlank] = [advance(cursor), false];
  }

  /** The tile under the cursor, or else the one before it. */
  function erase() {
    const { row, column, down } = cursor;
    const last = { row: row - Number(down), column: column - Number(!down), down };
    if (!at(laid, cursor) && isOnBoard(last)) cursor = last;
    laid = without(cursor);
  }

  /** The cursor starts at the centre unasked, so a first tap there does not turn it. */
  async function aim(square: Square) {
    cursor = { ...square, down: cursor.down !== (isAimed && same(square, cursor)) };
    isAimed = true;
    await tick();
    grid.focus();
  }

  function type(square: Square, event: KeyboardEvent) {
    // Arrow keys may have led away from the cursor, unless it has run off the board from here.
    if (isOnBoard(cursor) || !same(advance({ ...square, down: cursor.down }), cursor))
      cursor = { ...square, down: cursor.down };
    const letter = event.key.toLocaleLowerCase(language);
    if (["Backspace", "Delete"].includes(event.key)) erase();
    else if (letter === "?") isBlank = !isBlank;
    else if (tiles.letters.includes(letter)) put(letter);
    else return;
    event.preventDefault();
    void tick().then(grid.focus);
  }

  function written({ letter, blank }: BoardTile): string {
    const isCaseless = capital(letter) === letter;
    if (blank && isCaseless) return `[?${letter}]`;
    const text = blank ? letter : capital(letter);
    return letter.length > 1 ? `[${text}]` : text;
  }

  function rowOf(row: number): string {
    const squares = upTo(0, SIZE - 1).map((column) => at(laid, { row, column }));
    const text = squares.map((tile) => (tile ? written(tile) : " ")).join("");
    return text.replace(/ +/g, (gap) => String(gap.length));
  }

  function save() {
    const rows = upTo(0, SIZE - 1).map(rowOf);
    const held = racks.map((rack) => capital(rack.replace(/\s/g, "")));
    const points = scores.map((score) => score || 0);
    const fields = [rows, held, points].map((each) => each.join("/"));
    void saving.run(() => ondone([...fields, 0, operations].join(" ").trim()));
  }
</script>

<Layout>
  {#snippet board()}
    <Board bind:this={grid} {premiums} {language} tiles={laid} {cursor} onpick={aim} onkey={type} />
  {/snippet}
  <div class="letters" role="group" aria-label="Tiles to put on the board" lang={language}>
    {#each tiles.letters as letter (letter)}
      <button onclick={() => put(letter)}>{capital(letter)}</button>
    {/each}
    <button aria-label="Erase" onclick={erase}><Icon name="erase" /></button>
  </div>
  <div class="row">
    <Checkbox label="The next tile is a blank" bind:checked={isBlank} />
    <button class="button quiet" onclick={() => (laid = [])}>Clear the board</button>
  </div>
  <Form class="stack space-2" onsend={save}>
    <div class="pairs">
      <Field label="Mover's rack" autocomplete="off" bind:value={racks[0]} />
      <Field label="Mover's score" type="number" bind:value={scores[0]} />
      <Field label="Other rack, if known" autocomplete="off" bind:value={racks[1]} />
      <Field label="Other score" type="number" bind:value={scores[1]} />
    </div>
    <ErrorMessage text={saving.refusal} />
    <div class="row">
      <button class="button primary">Analyse this position</button>
      <button type="button" class="button quiet" onclick={oncancel}>Cancel</button>
    </div>
    <p class="soft">
      Tap a square, then tap or type tiles. Tap it again to go down instead of across.
    </p>
  </Form>
</Layout>

<style>
  .letters {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(2.1rem, 1fr));
    gap: var(--space-1);
  }

  .letters button {
    display: grid;
    place-items: center;
    height: 2.1rem;
    padding: 0;
    border: 1px solid var(--tile-edge);
    border-radius: 0.4rem;
    background: var(--tile);
    color: var(--tile-ink);
    font: 700 var(--type-m) var(--display);
  }

  .pairs {
    display: grid;
    grid-template-columns: 3fr 2fr;
    gap: var(--space-1) var(--space-2);
  }

  .pairs :global(input) {
    width: 100%;
    min-width: 0;
  }
</style>
