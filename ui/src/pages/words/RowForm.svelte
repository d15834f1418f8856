<!-- @component The fields of one pair, new or old. A refusal keeps what was typed. -->
<script module lang="ts">
  import type { DeckPage, NumberedRow } from "../../api/schema";

  export type Texts = Omit<NumberedRow, "index">;
</script>

<script lang="ts">
  import { type Snippet, untrack } from "svelte";
  import Field from "../../components/Field.svelte";
  import { takeLostFocus } from "../../lib/focus";
  import type { Task } from "../../lib/task.svelte";

  type Props = {
    label: string;
    deck: DeckPage;
    row?: NumberedRow;
    task: Task;
    onsave: (texts: Texts) => Promise<unknown>;
    buttons: Snippet;
  };
  let { label, deck, row, task, onsave, buttons }: Props = $props();
  const fresh = () => ({
    cue: row?.cue ?? "",
    reading: row?.reading ?? "",
    response: row?.response ?? "",
  });
  let typed = $state(untrack(fresh));

  async function save(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    const first = event.currentTarget.querySelector("input")!;
    const saved = await task.run(() => onsave({ ...typed, reading: typed.reading.trim() || null }));
    if (saved && !row) {
      typed = fresh();
      first.focus();
    }
  }
</script>

<form aria-label={label} autocomplete="off" autocapitalize="none" onsubmit={save}>
  <div class="fields">
    <Field
      label="Word"
      lang={deck.cue_language}
      required
      bind:value={typed.cue}
      {@attach row && takeLostFocus}
    />
    <Field label="Translation" lang={deck.response_language} required bind:value={typed.response} />
    <Field label="Reading, if any" lang={deck.cue_language} bind:value={typed.reading} />
  </div>
  <div class="row">{@render buttons()}</div>
  <p class="refusal" role="alert">{task.refusal}</p>
</form>

<style>
  form {
    flex: 1;
    min-width: 0;
    padding: 0.75rem 0;
  }

  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8rem, 1fr));
    gap: 0.5rem;
    margin-bottom: 0.75rem;
  }
</style>
