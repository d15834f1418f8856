<!-- @component The field for a learner's own note on a word. -->
<script lang="ts">
  import { Action } from "../../api/action.svelte";
  import TextArea from "../../components/forms/TextArea.svelte";

  let { note, onsave }: { note: string; onsave: (text: string) => Promise<unknown> } = $props();
  const saving = new Action();
  let text = $derived(note);
</script>

<div class="stack space-2">
  <TextArea
    label="Your note, shown with the answer"
    rows={2}
    maxlength={500}
    autocapitalize="sentences"
    refusal={saving.refusal}
    bind:value={text}
  />
  {#if text.trim() !== note}
    <p>
      <button
        type="button"
        class="button primary"
        onclick={() => saving.run(() => onsave(text.trim()))}
      >
        Save the note
      </button>
    </p>
  {/if}
</div>
