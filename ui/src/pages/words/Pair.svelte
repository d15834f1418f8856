<!-- @component A word beside its translation. -->
<script lang="ts">
  import type { Phrase } from "../../api/schema";
  import Written from "../../games/memory/Written.svelte";

  let { cue, response }: { cue: Phrase; response: Phrase } = $props();
</script>

<div>
  <strong dir="auto"><Written phrase={cue} /></strong>
  <span dir="auto"><Written phrase={response} /></span>
</div>

<style>
  div {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.75rem;
    align-items: baseline;
    min-width: 0;
    padding: 0.55rem 0;
    text-align: left;
  }

  strong {
    font: 600 1.125rem/1.4 var(--display);
  }
</style>
