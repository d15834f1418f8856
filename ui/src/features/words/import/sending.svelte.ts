import { Action } from "../../../api/action.svelte";
import { session } from "../../../api/session.svelte";
import type { Progress, Watch } from "./upload";

/** An upload that needs no preview. It goes on if its page is left. */
export class Sending extends Action {
  progress = $state.raw<Progress | null>(null);

  async send(work: (watch: Watch) => Promise<unknown>): Promise<void> {
    if (this.busy) return;
    const onprogress = (progress: Progress) => (this.progress = progress);
    onprogress({ stage: "sending", fraction: 0 });
    await this.run(() => session.asPlayer(() => work({ onprogress })));
    this.progress = null;
  }
}
