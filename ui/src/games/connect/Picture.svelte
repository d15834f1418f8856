<script lang="ts">
  import Board from "./Board.svelte";

  const lines = [
    [1, 3],
    [3, 5],
    [5, 8],
    [1, 8],
  ];
</script>

<div><Board letters="abcabcbc" {lines} /></div>

<style>
  div {
    width: 9.25rem;
  }

  div :global(sub) {
    display: none;
  }
</style>
