import { messageOf } from "../api/client";

/** Something that a control asks of the server: one at a time, with the reason if it failed. */
export class Task {
  busy = $state(false);
  refusal = $state("");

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
      return false;
    } finally {
      this.busy = false;
    }
  }
}
