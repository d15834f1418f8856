<script lang="ts">
  import { VOCABULARIES, type Vocabulary } from "../kinds";
  import { draft } from "./draft.svelte";
</script>

<div role="radiogroup" aria-label="Read it as">
  {#each Object.entries(VOCABULARIES) as [kind, { noun, about }] (kind)}
    <label>
      <input
        type="radio"
        name="kind"
        checked={draft.kind === kind}
        onchange={() => draft.readAs(kind as Vocabulary)}
      />
      <strong>A {noun}</strong>
      <small class="soft">{about}</small>
    </label>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }

  label {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--space-half) var(--space-2);
    place-content: start;
    align-items: center;
    padding: var(--space-2) var(--space-3);
    border: 1.5px solid var(--line-strong);
    border-radius: 0.875rem;
    cursor: pointer;
  }

  label:has(:checked) {
    border-color: var(--accent);
    box-shadow: inset 0 0 0 1px var(--accent);
  }

  input {
    width: 1.125rem;
    height: 1.125rem;
    margin: 0;
    accent-color: var(--accent);
  }

  small {
    grid-column: span 2;
    line-height: 1.3;
  }
</style>
