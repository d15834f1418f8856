<!-- @component Mends a play that was begun one square off. -->
<script lang="ts">
  import Icon from "../../components/graphics/Icon.svelte";

  let { onnudge }: { onnudge: (arrow: string) => void } = $props();
  const WAYS = {
    ArrowLeft: "Move all left",
    ArrowUp: "Move all up",
    ArrowDown: "Move all down",
    ArrowRight: "Move all right",
  };
</script>

<div>
  <span class="soft">Tap its new square, or move all:</span>
  {#each Object.entries(WAYS) as [arrow, name], place (arrow)}
    <button
      class="button"
      aria-label={name}
      style:rotate="{[180, 270, 90, 0][place]}deg"
      onclick={() => onnudge(arrow)}
    >
      <Icon name="forward" />
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr repeat(4, 2.5rem);
    gap: var(--space-1);
    align-items: center;
    text-align: start;
  }

  button {
    min-height: 2.5rem;
    padding: 0;
  }
</style>
