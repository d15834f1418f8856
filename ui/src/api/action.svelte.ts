import { messageOf, type Refusal } from "./client";

/** Something that a control has the server do: one at a time, with the reason if it failed. */
export class Action {
  busy = $state(false);
  refusal = $state("");
  /** The values in the latest refusal. */
  values = $state<Refusal["values"]>({});
  #field = $state<string | null>(null);

  /** The refusal if it is about this field; with no field, if it is about none. */
  refusalOf(field: string | null = null): string {
    return this.#field === field ? this.refusal : "";
  }

  /** Resolves to whether the work was done. */
  async run(work: () => Promise<unknown>): Promise<boolean> {
    if (this.busy) return false;
    this.busy = true;
    this.refusal = "";
    try {
      await work();
      return true;
    } catch (error) {
      this.refusal = messageOf(error);
      this.#field = (error as Refusal).field;
      this.values = (error as Refusal).values;
      return false;
    } finally {
      this.busy = false;
    }
  }
}
