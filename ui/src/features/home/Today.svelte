<script lang="ts">
  import { api } from "../../api/client";
  import { KINDS, uiOf } from "../../games/registry";
  import { dealAddress, router } from "../../lib/browser/router.svelte";
  import { Task } from "../../api/task.svelte";
  import LinkCard from "./LinkCard.svelte";

  const forOne = KINDS.filter((kind) => !uiOf(kind).bots && !uiOf(kind).isForCrowd);
  const opening = new Task();
  const open = (kind: string) =>
    opening.run(async () => router.go(dealAddress((await api.dailyDeal(kind)).id)));
</script>

<section class="stack" aria-labelledby="today" style:--space="0.5rem">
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
  <p class="refusal" role="alert">{opening.refusal}</p>
</section>
