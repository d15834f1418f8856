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
    padding: 0.35rem 1.1rem;
    border-radius: 2rem;
    background: var(--ink);
    color: var(--paper);
    font-size: 0.9375rem;
    pointer-events: none;
  }
</style>
