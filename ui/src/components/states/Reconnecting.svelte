<script lang="ts">
  let { shown, text }: { shown: boolean; text: string } = $props();
</script>

<div role="status">
  {#if shown}<p class="offline">Reconnecting… {text}</p>{/if}
</div>

<style>
  .offline {
    position: fixed;
    inset: 0.25rem 0 auto;
    z-index: 10;
    width: fit-content;
    margin: auto;
    padding: var(--space-1) var(--space-4);
    border-radius: 2rem;
    background: var(--ink);
    color: var(--paper);
    font-size: var(--type-s);
    pointer-events: none;
  }
</style>
