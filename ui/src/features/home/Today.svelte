<script lang="ts">
  import { Action } from "../../api/action.svelte";
  import ErrorMessage from "../../components/states/ErrorMessage.svelte";
  import type { Kind } from "../../games/game-ui";
  import { KINDS, uiOf } from "../../games/registry";
  import { dealAddress, router } from "../../lib/browser/router.svelte";
  import { deals } from "../deals/api";
  import LinkCard from "./LinkCard.svelte";

  const forOne = KINDS.filter((kind) => !uiOf(kind).bots && !uiOf(kind).isForCrowd);
  const opening = new Action();
  const open = (kind: Kind) =>
    opening.run(async () => router.go(dealAddress((await deals.daily(kind)).id)));
</script>

<section class="stack space-2" aria-labelledby="today">
  <h2 id="today" class="label">Today</h2>
  <div class="columns-that-fit">
    <LinkCard href="/puzzles" icon="spark" title="Today's puzzle" text="One board, one best play" />
    <LinkCard href="/people" icon="people" title="People" text="Challenge someone to a game" />
  </div>
  <div class="row">
    <span class="soft">Today's deals:</span>
    {#each forOne as kind (kind)}
      <button class="button" onclick={() => open(kind)}>{uiOf(kind).title}</button>
    {/each}
  </div>
  <ErrorMessage text={opening.refusal} />
</section>
