<script lang="ts">
  let { seconds }: { seconds: number } = $props();
</script>

<strong role="timer" aria-label="Time left">
  {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
</strong>

<style>
  strong {
    font: 700 1.4em / 1 var(--display);
    font-variant-numeric: lining-nums tabular-nums;
  }
</style>
