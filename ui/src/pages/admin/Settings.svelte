<script lang="ts">
  import HouseRules from "./HouseRules.svelte";
  import LetterValues from "./LetterValues.svelte";
  import type { Site } from "./site.svelte";

  let { site }: { site: Site } = $props();
</script>

<div class="table-and-sheet">
  <LetterValues {site} />
  <HouseRules {site} />
</div>
