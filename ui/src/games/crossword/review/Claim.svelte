<!-- @component For a game that was played elsewhere: which of its players the reader was, if any. -->
<script lang="ts">
  import { Action } from "../../../api/action.svelte";
  import type { CrosswordGame } from "../../../api/schema";
  import { session } from "../../../api/session.svelte";
  import { isLossConfirmed } from "../../../components/dialogs/confirmation";
  import ErrorMessage from "../../../components/states/ErrorMessage.svelte";
  import { reviewAddress, router, scoreSheetAddress } from "../../../lib/browser/router.svelte";
  import { crossword } from "../api";
  import { seatName } from "../seats";

  let { game }: { game: CrosswordGame } = $props();
  const held = $derived(game.seats.filter(({ yours }) => yours));
  const claimed = $derived(held.length === 1 ? held[0].number : null);
  const claiming = new Action();

  const claim = (seat: number | null) =>
    claiming.run(async () => {
      const { id } = await session.asPlayer(() => crossword.claim(game.id, seat));
      if (id !== game.id) router.go(reviewAddress(id));
    });

  const remove = () =>
    claiming.run(async () => {
      const { id } = game;
      const losses = await crossword.recordDeletion(id);
      if (!(await isLossConfirmed("Delete this game?", losses, "Delete this game"))) return;
      await crossword.deleteRecord(id);
      router.go("/history");
    });
</script>

<div class="row heading">
  <details>
    <summary>
      {#if claimed === null}Which player were you?{:else}You were <bdi>
          {seatName(game, claimed)}
        </bdi>{/if}
    </summary>
    <div class="row">
      {#each [...game.seats.keys(), ...(held.length ? [null] : [])] as seat}
        <button
          class={["button", { primary: seat === claimed && seat !== null }]}
          aria-pressed={held.length > 0 && seat === claimed}
          onclick={() => claim(seat)}
        >
          {#if seat === null}Neither{:else}<bdi>{seatName(game, seat)}</bdi>{/if}
        </button>
      {/each}
    </div>
    <p class="soft" role="status">
      {#if !held.length}
        Say so, and a copy of this game joins your history.
      {:else if claimed === null}
        It counts in your results once you say. It is never rated.
      {:else if game.outcome === "finished"}
        The record breaks off, so it is neither a win nor a loss.
      {:else}
        It counts in your results, and is never rated.
      {/if}
    </p>
    {#if held.length}
      <p><button class="button quiet" onclick={remove}>Delete this game</button></p>
    {/if}
    <ErrorMessage text={claiming.refusal} />
  </details>
  {#if held.length && game.view.from_sheet}
    <a href={scoreSheetAddress(game.id)}>Mend the score sheet</a>
  {/if}
</div>

<style>
  .heading {
    align-items: baseline;
  }

  details {
    min-width: 0;
    overflow-wrap: anywhere;
  }

  summary {
    padding: var(--space-1) 0;
  }

  button {
    max-width: 100%;
  }

  p {
    margin-top: var(--space-1);
    font-size: var(--type-s);
  }
</style>
