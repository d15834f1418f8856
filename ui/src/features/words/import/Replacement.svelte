<!-- @component What a newer file would do to its deck. -->
<script lang="ts">
  import type { ReplacementPreview } from "../../../api/schema";
  import Consequences from "../../../components/dialogs/Consequences.svelte";

  let { preview }: { preview: ReplacementPreview } = $props();

  const { added, changed, removed, consequences } = $derived(preview);
</script>

<section class={["stack", "space-2", removed && "has-losses"]} aria-labelledby="replacement">
  <h3 id="replacement" class="row">
    <span>Added: {added}</span> <span>Changed: {changed}</span> <span>Removed: {removed}</span>
  </h3>
  <Consequences {consequences} />
</section>

<style>
  section {
    padding: var(--space-3) var(--space-4);
    border: 1.5px solid var(--line-strong);
    border-radius: 0.875rem;
  }

  h3 {
    gap: 0 var(--space-4);
  }

  .has-losses {
    border-color: var(--accent);
  }
</style>
