<!-- @component The definition that a word list came with. -->
<script lang="ts">
  let { definition }: { definition: string } = $props();
</script>

<div>
  <h3 class="label">In the word list</h3>
  <p dir="auto">{definition}</p>
</div>

<style>
  p {
    margin-top: var(--space-1);
    overflow-wrap: anywhere;
  }
</style>
