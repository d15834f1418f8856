import type { BoardTile, Place, RackTile } from "../../api/schema";
import { advance, afterArrow, at, CENTRE, firstFree, isOnBoard, same } from "./squares";
import type { Cursor, Square } from "./squares";
import { layOn, layText, type Held, type Laid } from "./typing";

/** A play in the making: the rack's order, the tiles laid out, and where the next one goes. */
export class Draft {
  rack = $state.raw<Held[]>([]);
  laid = $state.raw<Laid[]>([]);
  cursor = $state.raw<Cursor | null>(null);
  /** The tile that is picked up, from the rack or from the board. */
  inHand = $state<number | null>(null);
  /** What was typed since the cursor was last put somewhere, and why not all of it is laid. */
  text = $state("");
  problem = $state("");
  /** A blank on the board that has no letter yet. */
  unnamed = $derived(this.laid.find((tile) => !tile.letter));
  move: Required<Place> = $derived({
    type: "place",
    tiles: this.laid.map(({ row, column, letter, blank }) => ({ row, column, letter, blank })),
  });

  #board: BoardTile[] = [];
  #alphabet: string[] = [];
  #typing?: { start: Cursor; before: Laid[] };
  #lastCursor: Cursor = { ...CENTRE, down: false };
  #nextId = 0;

  /** It may begin where an earlier one left off. `follow` then drops what no longer fits. */
  constructor(earlier?: { rack: Held[]; laid: Laid[] }) {
    if (!earlier) return;
    [this.rack, this.laid] = [earlier.rack, earlier.laid];
    this.#nextId = Math.max(0, ...earlier.rack.map(({ id }) => id + 1));
  }

  /** Takes in the game as it is now. Tiles keep their order, and their squares if still free. */
  follow(rack: RackTile[], board: BoardTile[], alphabet: string[]): void {
    [this.#board, this.#alphabet] = [board, alphabet];
    const covered = this.laid.filter((tile) => at(board, tile)).map(({ id }) => id);
    const drawn = [...rack];
    const isStillThere = ({ letter }: Held) => {
      const place = drawn.findIndex((tile) => tile.letter === letter);
      return place >= 0 && drawn.splice(place, 1);
    };
    // Of two like tiles, the one that has gone is the one whose square is now covered.
    const kept = this.rack
      .toSorted((a, b) => Number(covered.includes(a.id)) - Number(covered.includes(b.id)))
      .filter(isStillThere);
    this.rack = [
      ...this.rack.filter((tile) => kept.includes(tile)),
      ...drawn.map((tile) => ({ ...tile, id: this.#nextId++ })),
    ];
    const isKept = (id: number | null) => kept.some((tile) => tile.id === id);
    if (!isKept(this.inHand)) this.inHand = null;
    const laid = this.laid.filter(({ id }) => isKept(id) && !covered.includes(id));
    if (laid.length < this.laid.length) this.#settle(laid);
  }

  isLaid = (id: number) => this.laid.some((tile) => tile.id === id);

  tapTile(id: number): void {
    if (this.isLaid(id)) return this.takeBack(id);
    const square = this.cursor && firstFree(this.cursor, this.#taken);
    if (!square || !isOnBoard(square)) return void (this.inHand = id === this.inHand ? null : id);
    this.put(id, square);
    this.#point(firstFree(advance(square), this.#taken));
  }

  tapSquare(square: Square): void {
    const laid = at(this.laid, square);
    if (laid?.id === this.inHand) this.takeBack(laid.id);
    else if (this.inHand !== null) this.put(this.inHand, square);
    else if (laid) this.inHand = laid.id;
    else if (same(square, this.cursor)) this.turn();
    else this.aim(square);
  }

  /** A tile that was laid there changes places with this one. */
  put(id: number, square: Square): void {
    if (at(this.#board, square)) return;
    const from = this.laid.find((tile) => tile.id === id);
    const displaced = at(this.laid, square);
    const laid = this.laid.filter((tile) => tile !== from && tile !== displaced);
    if (from && displaced && from !== displaced) laid.push(layOn(from, displaced));
    this.#settle([...laid, layOn(square, from ?? this.rack.find((tile) => tile.id === id)!)]);
    this.cursor = null;
  }

  /** With no letter, the blank goes back to the rack. */
  nameBlank(letter?: string): void {
    const blank = this.unnamed!;
    if (letter)
      this.#settle(this.laid.map((tile) => (tile === blank ? { ...tile, letter } : tile)));
    else this.takeBack(blank.id);
  }

  /** By default, the tile that was laid last. The cursor, if there is one, follows it back. */
  takeBack(id = this.laid.at(-1)?.id): void {
    const tile = this.laid.find((each) => each.id === id);
    if (tile && this.cursor && tile === this.laid.at(-1)) this.aim(tile);
    this.#settle(this.laid.filter((each) => each !== tile));
  }

  recall(): void {
    this.#settle([]);
    this.cursor = null;
  }

  /** Lays out a whole play, in place of whatever was laid. */
  lay(tiles: BoardTile[]): void {
    this.recall();
    for (const wanted of tiles) {
      const letter = wanted.blank ? "" : wanted.letter;
      const tile = this.rack.find((each) => each.letter === letter && !this.isLaid(each.id));
      if (tile) this.laid = [...this.laid, layOn(wanted, tile, wanted.letter)];
    }
  }

  /** Moves all the laid tiles by one square, if there is room. */
  nudge(arrow: string): void {
    const moved = this.laid.map((tile) => ({ ...tile, ...afterArrow(tile, arrow) }));
    if (moved.some((tile, n) => same(tile, this.laid[n]) || at(this.#board, tile))) return;
    const { inHand } = this;
    this.#settle(moved);
    [this.inHand, this.cursor] = [inHand, null];
  }

  /** By default, the cursor comes back where it last was. */
  aim({ row, column }: Square = this.#lastCursor): void {
    this.#settle(this.laid);
    this.#point({ row, column, down: this.cursor?.down ?? false });
  }

  /** Across becomes down, and what was typed turns with it. */
  turn(): void {
    const from = this.#typing?.start ?? this.cursor ?? this.#lastCursor;
    const turned = { ...from, down: !from.down };
    if (!this.#typing) return this.#point(turned);
    this.#typing.start = turned;
    this.type(this.text);
  }

  /** The whole text is laid afresh each time, as input methods and long tiles rewrite its end. */
  type(text: string): void {
    if (!this.cursor) this.aim();
    const { start, before } = (this.#typing ??= { start: this.cursor!, before: this.laid });
    const { laid, next, problem } = layText(text, start, {
      rack: this.rack.filter(({ id }) => !before.some((tile) => tile.id === id)),
      taken: [...this.#board, ...before],
      alphabet: this.#alphabet,
    });
    [this.text, this.problem, this.laid] = [text, problem, [...before, ...laid]];
    this.#point(next);
  }

  reorder(id: number, place: number): void {
    const others = this.rack.filter((tile) => tile.id !== id);
    this.rack = others.toSpliced(
      Math.max(0, place),
      0,
      this.rack.find((tile) => tile.id === id)!,
    );
  }

  shuffle(): void {
    const lots = new Map(this.rack.map((tile) => [tile, Math.random()]));
    this.rack = this.rack.toSorted((a, b) => lots.get(a)! - lots.get(b)!);
  }

  get #taken(): Square[] {
    return [...this.#board, ...this.laid];
  }

  #point(cursor: Cursor): void {
    this.cursor = cursor;
    if (isOnBoard(cursor)) this.#lastCursor = cursor;
  }

  /** Any change but typing ends the typed run. Its tiles stay where they are. */
  #settle(laid: Laid[]): void {
    [this.laid, this.inHand, this.text, this.problem] = [laid, null, "", ""];
    this.#typing = undefined;
  }
}
