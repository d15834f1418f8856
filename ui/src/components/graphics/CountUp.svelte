<script lang="ts">
  import { cubicOut } from "svelte/easing";
  import { Tween } from "svelte/motion";
  import { motion } from "../../lib/browser/motion";

  let { value }: { value: number } = $props();
  const shown = Tween.of(() => value, { duration: () => motion(500), easing: cubicOut });
</script>

{Math.round(shown.current)}
