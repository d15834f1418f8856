<!-- @component Mends a play that was begun one square off. -->
<script lang="ts">
  import Icon from "../../components/Icon.svelte";

  let { onnudge }: { onnudge: (arrow: string) => void } = $props();
</script>

<div>
  <span class="soft">Tap its new square, or move all:</span>
  {#each ["Left", "Up", "Down", "Right"] as way, place}
    <button
      class="button"
      aria-label="Move all {way.toLowerCase()}"
      style:rotate="{[180, 270, 90, 0][place]}deg"
      onclick={() => onnudge(`Arrow${way}`)}
    >
      <Icon name="forward" />
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr repeat(4, 2.5rem);
    gap: 0.3rem;
    align-items: center;
    text-align: start;
  }

  button {
    min-height: 2.5rem;
    padding: 0;
  }
</style>
