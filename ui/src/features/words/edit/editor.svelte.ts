import type { CreateQueryResult } from "@tanstack/svelte-query";
import type { Consequences, DeckPage, ListPage } from "../../../api/schema";
import { router } from "../../../lib/browser/router.svelte";
import type { Vocabulary } from "../kinds";

type SharedEdit = { title?: string; published?: boolean };
type Routes<Edit, Edited> = {
  edit(name: string, edit: Edit & { revision: number }): Promise<Edited>;
  deletion(name: string): Promise<Consequences>;
  remove(name: string): Promise<unknown>;
};

/** A deck or a list on its page. */
export class Editor<
  Detail extends DeckPage | ListPage = DeckPage | ListPage,
  Edit = SharedEdit,
  Edited = unknown,
> {
  #detail?: Detail;

  constructor(
    readonly kind: Vocabulary,
    private readonly routes: Routes<Edit, Edited>,
    readonly query: CreateQueryResult<Detail>,
  ) {}

  /** The last answer, which stays while a search is on its way, and if it fails. */
  get detail(): Detail | undefined {
    return (this.#detail = this.query.data ?? this.#detail);
  }

  edit(edit: Edit): Promise<Edited> {
    const { name, revision } = this.detail!;
    return this.routes.edit(name, { ...edit, revision });
  }

  deletion(): Promise<Consequences> {
    return this.routes.deletion(this.detail!.name);
  }

  async remove(): Promise<void> {
    await this.routes.remove(this.detail!.name);
    router.go("/words");
  }
}
