<script lang="ts">
  import type { Snippet } from "svelte";

  type Props = { title: string; onclose: () => void; children: Snippet };
  let { title, onclose, children }: Props = $props();
  const id = $props.id();
</script>

<dialog class="panel" aria-labelledby={id} closedby="any" {onclose} {@attach (d) => d.showModal()}>
  <form method="dialog" class="stack">
    <h2 {id}>{title}</h2>
    {@render children()}
    <p><button class="button">Close</button></p>
  </form>
</dialog>

<style>
  dialog {
    width: min(32rem, 100vw - 1.5rem);
    max-width: none;
    color: inherit;
  }

  dialog::backdrop {
    background: var(--shade);
    backdrop-filter: blur(3px) brightness(0.8);
  }

  dialog :global(ul) {
    display: grid;
    gap: var(--space-2);
    padding-left: var(--space-5);
  }
</style>
