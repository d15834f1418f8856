<!-- @component A deck's picture, no taller than `--picture`. One that has gone leaves no trace. -->
<script lang="ts">
  import { mediaAddress } from "./sound.svelte";

  let { name, alt = "" }: { name: string | null | undefined; alt?: string } = $props();
  let dead = $state("");
</script>

{#if name && name !== dead}
  <img src={mediaAddress(name)} {alt} draggable="false" onerror={() => (dead = name)} />
{/if}

<style>
  img {
    max-width: 100%;
    max-height: var(--picture, 3rem);
    border-radius: 0.5rem;
    object-fit: contain;
    vertical-align: middle;
  }
</style>
