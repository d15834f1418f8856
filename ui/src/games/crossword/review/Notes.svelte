<!-- @component The notes on some lines of a score sheet, and the field for one's own. -->
<script module lang="ts">
  /** A place on the sheet, or null for the whole game. */
  export type Line = number | null;
</script>

<script lang="ts">
  import { tick } from "svelte";
  import { Action } from "../../../api/action.svelte";
  import type { CrosswordGame, GameNotes } from "../../../api/schema";
  import Form from "../../../components/forms/Form.svelte";
  import TextArea from "../../../components/forms/TextArea.svelte";
  import { Remembered } from "../../../lib/browser/remembered.svelte";
  import { crossword } from "../api";
  import { noteOf } from "../narration";

  /** A new note goes on `line`. Those on all the `lines` are shown. */
  type Props = { game: CrosswordGame; written?: GameNotes; line: Line; lines?: Line[] };
  let { game, written, line, lines = [line] }: Props = $props();

  const recorded = $derived(
    lines.map((at) => (at === null ? game.view.note : noteOf(game.view.sheet[at]))).filter(Boolean),
  );
  const notes = $derived(written?.notes.filter((note) => lines.includes(note.line)) ?? []);
  // So that a look at another turn, or a reload, loses nothing.
  const draft = $derived(
    new Remembered<{ line: Line; text: string } | null>(
      `note/${game.id}/${line}`,
      null,
      "sessionStorage",
    ),
  );
  const saving = $derived((void line, new Action()));
  let box: HTMLElement;

  async function open(to: typeof draft.value) {
    draft.value = to;
    await tick();
    box.querySelector<HTMLElement>("textarea, button")?.focus();
  }

  function save() {
    const sent = draft;
    void saving.run(async () => {
      await crossword.writeNote(game.id, sent.value!);
      if (sent === draft) await open(null);
      else sent.value = null;
    });
  }
</script>

<div class="stack space-2" bind:this={box}>
  {#each recorded as text}<p class="note">{text}</p>{/each}
  {#each notes as { line, author, yours, text }}
    {#if !(yours && draft.value?.line === line)}
      <div class="note">
        <p><strong><bdi>{author}</bdi>:</strong> <span>{text}</span></p>
        {#if yours && !draft.value}
          <button class="button quiet" onclick={() => open({ line, text })}>Edit your note</button>
        {/if}
      </div>
    {/if}
  {/each}
  {#if draft.value}
    <Form class="stack space-2" onsend={save}>
      <TextArea
        label="Your note, for all who can see this review"
        rows={3}
        maxlength={2000}
        autocapitalize="sentences"
        refusal={saving.refusal}
        bind:value={
          () => draft.value?.text ?? "", (text) => (draft.value = { ...draft.value!, text })
        }
      />
      <div class="row">
        <button class="button primary">Save the note</button>
        <button type="button" class="button quiet" onclick={() => open(null)}>Cancel</button>
      </div>
    </Form>
  {:else if written?.may_write && !notes.some((note) => note.yours && note.line === line)}
    <p>
      <button class="button" onclick={() => open({ line, text: "" })}>
        {line === null ? "Add a note on the game" : "Add a note"}
      </button>
    </p>
  {/if}
</div>

<style>
  .note {
    padding: var(--space-2) var(--space-3);
    border-radius: 0.625rem;
    background: var(--accent-wash);
    font-size: var(--type-s);
    overflow-wrap: anywhere;
  }

  p.note,
  span {
    white-space: pre-line;
  }
</style>
