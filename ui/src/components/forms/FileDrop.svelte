<!-- @component Lets a file be dropped anywhere on the page. -->
<script lang="ts">
  let { onfile }: { onfile: (file: File) => unknown } = $props();
  let hovering = $state(false);

  function hover(event: DragEvent) {
    hovering = !!event.dataTransfer?.types.includes("Files");
    if (hovering) event.preventDefault();
  }

  function drop(event: DragEvent) {
    const file = event.dataTransfer?.files[0];
    hovering = false;
    if (!file) return;
    event.preventDefault();
    onfile(file);
  }
</script>

<svelte:window ondragover={hover} ondrop={drop} />

{#if hovering}
  <div aria-hidden="true" ondragleave={() => (hovering = false)}>Drop it anywhere</div>
{/if}

<style>
  div {
    position: fixed;
    z-index: 10;
    display: grid;
    inset: 0.75rem;
    place-items: center;
    border: 3px dashed var(--accent);
    border-radius: var(--radius);
    background: var(--accent-wash);
    font: 600 var(--type-3xl) var(--display);
    opacity: 0.95;
  }
</style>
