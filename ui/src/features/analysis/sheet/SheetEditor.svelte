<!-- @component A score sheet being copied in, beside the board that it gives so far. -->
<script lang="ts">
  import { createQuery } from "@tanstack/svelte-query";
  import { untrack } from "svelte";
  import { Action } from "../../../api/action.svelte";
  import { refresh } from "../../../api/cache";
  import { session } from "../../../api/session.svelte";
  import { isConfirmed } from "../../../components/dialogs/confirmation";
  import Field from "../../../components/forms/Field.svelte";
  import ErrorMessage from "../../../components/states/ErrorMessage.svelte";
  import Board from "../../../games/crossword/Board.svelte";
  import Layout from "../../../games/crossword/Layout.svelte";
  import { isTurn, tilesBefore } from "../../../games/crossword/review/turns";
  import { reviewAddress, router } from "../../../lib/browser/router.svelte";
  import ListChoice from "../../words/choice/ListChoice.svelte";
  import { scoreSheets } from "../api";
  import { type Entered, SheetDraft } from "./draft.svelte";
  import SheetFoot from "./SheetFoot.svelte";
  import TurnForm from "./TurnForm.svelte";
  import WrittenTurns from "./WrittenTurns.svelte";

  let { id, saved }: { id?: string; saved: Entered } = $props();
  const draft = untrack(() => new SheetDraft(saved, id));
  const { sheet } = $derived(draft.entered);
  const names = $derived(sheet.players.map(({ name }, at) => name?.trim() || `Player ${at + 1}`));

  const checking = createQuery(() => scoreSheets.previewQuery(draft.toSend(), id));
  // The last answer stays on show while the site cannot be reached.
  let checked = $state.raw<typeof checking.data>();
  $effect(() => void (checked = checking.data ?? untrack(() => checked)));
  const view = $derived(checked?.view);
  /** For each turn that is sound, its place among the game's lines. */
  const places = $derived(view?.sheet.flatMap((line, at) => (isTurn(line) ? at : [])) ?? []);

  let form = $state<TurnForm>();
  const saving = new Action();

  async function save() {
    if (draft.isTyping && !(await form!.enter())) return;
    await saving.run(async () => {
      const game = await session.asPlayer(() => scoreSheets.save(draft.toSend(), id));
      draft.forget();
      router.go(reviewAddress(game.id));
    });
  }

  async function startAgain() {
    const question = id
      ? "Undo your changes to this sheet?"
      : `Throw this sheet away? Turns on it: ${draft.turns.length}.`;
    if (!(await isConfirmed(question, "Start again"))) return;
    draft.forget();
    await refresh("/games/{game_id}/score-sheet");
  }

  async function edit(at: number) {
    // A turn that is half typed must not be lost to a stray tap.
    if (draft.isTyping && !(await isConfirmed("Drop the turn that you were typing?", "Drop it")))
      return;
    draft.edit(at);
    form!.focus();
  }
</script>

<div class="stack">
  <h1>{id ? "Mend the score sheet" : "Enter a score sheet"}</h1>
  <Layout>
    {#snippet above()}
      <div class="names">
        {#each ["First to play", "Second to play"] as label, seat}
          <Field
            {label}
            placeholder="Name"
            autocomplete="off"
            maxlength={100}
            bind:value={sheet.players[seat].name}
          />
        {/each}
      </div>
    {/snippet}
    {#snippet board()}
      {#if view}
        {const { at, replaces } = $derived(draft.typing)}
        {const own = $derived((replaces && view.sheet[places[at]]?.squares) || [])}
        {const before = $derived(tilesBefore(view, places[at]))}
        <Board
          premiums={view.premiums}
          language={view.language}
          tiles={[...before, ...own]}
          marked={at < draft.turns.length ? own : view.last_play}
          cursor={form?.cursor()}
          onpick={(square) => form!.aim(square)}
        />
      {/if}
    {/snippet}
    <TurnForm bind:this={form} {draft} {id} {names} />
    <ErrorMessage text={checking.error?.message ?? ""} />
    <WrittenTurns {draft} {names} {checked} {places} onedit={edit} />
    <SheetFoot {draft} {names} {checked} />
    <ListChoice
      value={draft.entered.words ?? ""}
      onchoose={(words) => (draft.entered.words = words || null)}
    />
    <div class="row">
      <button class="button primary" onclick={save}>Save and review</button>
      {#if draft.isChanged}
        <button class="button quiet" onclick={startAgain}>Start again</button>
      {/if}
    </div>
    <ErrorMessage text={saving.refusal} />
    <p class="soft small">This browser keeps the sheet until you save it.</p>
  </Layout>
</div>

<style>
  .names {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    margin-bottom: var(--space-2);
    gap: var(--space-2);
  }

  .stack :global(.field input) {
    width: 100%;
    min-width: 0;
  }

  .small {
    font-size: var(--type-xs);
  }
</style>
