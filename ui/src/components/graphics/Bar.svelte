<script lang="ts">
  let { share, accent }: { share: number; accent?: boolean } = $props();
</script>

<div class="track"><div class={{ accent }} style:width="{100 * share}%"></div></div>

<style>
  .track {
    height: 0.75rem;
    border-radius: 1rem;
    background: var(--line);
  }

  .track div {
    height: 100%;
    border-radius: inherit;
    background: var(--line-strong);
    transform-origin: left;
    animation: grow 0.7s ease-out;
  }

  .track .accent {
    background: var(--accent);
  }

  @keyframes grow {
    from {
      scale: 0 1;
    }
  }
</style>
