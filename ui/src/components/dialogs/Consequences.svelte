<!-- @component What a deletion would take and leave, by the server's own count. -->
<script lang="ts">
  import type { Consequences } from "../../api/schema";
  import { worded } from "../../locales/server";

  let { consequences }: { consequences: Consequences } = $props();
</script>

<ul>
  {#each consequences.messages as message}<li>{worded(message)}</li>{/each}
</ul>

<style>
  ul {
    display: grid;
    gap: var(--space-1);
    margin: 0;
    padding-left: var(--space-5);
    overflow-wrap: anywhere;
  }

  ul:empty {
    display: none;
  }
</style>
