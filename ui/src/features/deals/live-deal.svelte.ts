import { dealPath } from "../../api/client";
import type { SharedDeal } from "../../api/schema";
import { Live } from "../../api/live.svelte";

/** A shared deal, whose results change as people play it. */
export class LiveDeal extends Live<SharedDeal> {
  deal = $state.raw<SharedDeal | null>(null);

  constructor(id: string) {
    super(dealPath(id));
  }

  protected show(deal: SharedDeal): void {
    this.deal = deal;
  }
}
