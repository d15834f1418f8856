import { messageOf } from "./client";

type Fetch<Item, Cursor> = (
  cursor: Cursor | null,
) => Promise<{ items: Item[]; next?: Cursor | null }>;

/** A list that comes a page at a time. An answer that a later search has overtaken is dropped. */
export class Listing<Item, Cursor = never> {
  items = $state<Item[] | null>(null);
  next = $state<Cursor | null>(null);
  failure = $state("");

  #fetch!: Fetch<Item, Cursor>;
  #asked: Cursor | null = null;
  #turn = 0;

  show(fetch: Fetch<Item, Cursor>): void {
    this.#fetch = fetch;
    void this.#load(null);
  }

  more = () => this.#load(this.next);

  retry = () => this.#load(this.#asked);

  async #load(cursor: Cursor | null): Promise<void> {
    const turn = ++this.#turn;
    this.#asked = cursor;
    try {
      const { items, next = null } = await this.#fetch(cursor);
      if (turn !== this.#turn) return;
      this.items = cursor === null ? items : [...this.items!, ...items];
      [this.next, this.failure] = [next, ""];
    } catch (error) {
      if (turn === this.#turn) this.failure = messageOf(error);
    }
  }
}
