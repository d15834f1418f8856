import { type Query, Refusal } from "../../../api/client";
import type { DeckPage, ListPage } from "../../../api/schema";
import { router } from "../../../lib/browser/router.svelte";
import type { Vocabulary } from "../kinds";

type Routes<Detail, Edit, Edited> = {
  show(name: string, query: Query): Promise<Detail>;
  edit(name: string, edit: Edit & { revision: number }): Promise<Edited>;
  remove(name: string): Promise<void>;
};
type SharedEdit = { title?: string; published?: boolean };

/** A deck or a list on its page. An answer that a later search has overtaken is dropped. */
export class Editor<Detail = DeckPage | ListPage, Edit = SharedEdit, Edited = unknown> {
  detail = $state.raw<(Detail & { revision: number }) | null>(null);
  failure = $state<Refusal | null>(null);
  #query: Query = {};
  #turn = 0;

  constructor(
    readonly kind: Vocabulary,
    private readonly routes: Routes<Detail & { revision: number }, Edit, Edited>,
    private readonly name: string,
  ) {}

  async show(query = this.#query): Promise<void> {
    const turn = ++this.#turn;
    this.#query = query;
    try {
      const detail = await this.routes.show(this.name, query);
      if (turn === this.#turn) [this.detail, this.failure] = [detail, null];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (turn === this.#turn) this.failure = error;
    }
  }

  /** The page is shown afresh even after a refusal, which a change made elsewhere may explain. */
  async edit(edit: Edit): Promise<Edited> {
    try {
      return await this.routes.edit(this.name, { ...edit, revision: this.detail!.revision });
    } finally {
      await this.show();
    }
  }

  async remove(): Promise<void> {
    await this.routes.remove(this.name);
    router.go("/words");
  }
}
