<script lang="ts">
  import Shape from "../quiz/Shape.svelte";
</script>

<div>
  {#each { length: 4 }, choice}<span data-choice={choice}><Shape {choice} /></span>{/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(2, 4.5rem);
    gap: var(--space-2);
  }

  span {
    display: grid;
    place-items: center;
    height: 2.5rem;
    border-radius: 0.6rem;
    font-size: var(--type-l);
  }
</style>
