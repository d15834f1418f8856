<script lang="ts">
  import TeamTile from "./TeamTile.svelte";
</script>

<div>
  {#each [55, 90, 35] as share, team}
    <span data-team={team} style:width="{share}%"><TeamTile {team} /></span>
  {/each}
</div>

<style>
  div {
    --tile-size: var(--type-xl);
    display: grid;
    gap: var(--space-1);
    width: min(11rem, 36vw);
    border-right: 0.4rem dotted var(--ink-soft);
  }

  span {
    display: flex;
    justify-content: end;
    background: linear-gradient(var(--choice) 0 0) center / 100% 30% no-repeat;
  }
</style>
