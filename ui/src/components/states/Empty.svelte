<!-- @component Says why there is nothing to list. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  let { children }: { children: Snippet } = $props();
</script>

<p class="soft" role="status">{@render children()}</p>
