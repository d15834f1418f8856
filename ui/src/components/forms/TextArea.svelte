<!-- @component A labelled box for lines of words, with the reason beside it when they were refused. -->
<script lang="ts">
  import type { HTMLTextareaAttributes } from "svelte/elements";
  import ErrorMessage from "../states/ErrorMessage.svelte";

  type Props = HTMLTextareaAttributes & { label: string; refusal?: string };
  let { label, refusal = "", value = $bindable(), ...box }: Props = $props();
  const id = $props.id();
</script>

<div>
  <label class="field">
    {label}
    <textarea
      rows="4"
      autocapitalize="none"
      spellcheck="false"
      {...box}
      bind:value
      aria-invalid={!!refusal}
      aria-describedby={id}></textarea>
  </label>
  <ErrorMessage {id} text={refusal} />
</div>

<style>
  textarea {
    width: 100%;
    padding: var(--space-2) var(--space-3);
    border: 1.5px solid var(--line-strong);
    border-radius: 0.625rem;
    background: var(--card);
    color: inherit;
    font: var(--type-m)/1.5 var(--text);
    resize: vertical;
  }
</style>
