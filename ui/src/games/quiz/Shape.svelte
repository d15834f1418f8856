<!-- @component A choice's own shape, so that colour never tells choices apart alone. -->
<script lang="ts">
  let { choice }: { choice: number } = $props();
  const PATHS = [
    "M12 3 22 21H2z",
    "M12 2l10 10-10 10L2 12z",
    "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20",
    "M3 3h18v18H3z",
  ];
</script>

<svg viewBox="0 0 24 24" aria-hidden="true"><path d={PATHS[choice]} /></svg>

<style>
  svg {
    flex: none;
    width: 0.9em;
    height: 0.9em;
    fill: currentColor;
  }
</style>
