<script lang="ts">
  import type { Site } from "../site.svelte";
  import WordFile from "./WordFile.svelte";
  import WordFinder from "./WordFinder.svelte";
  import WordForm from "./WordForm.svelte";
  import WordVersions from "./WordVersions.svelte";

  let { site }: { site: Site } = $props();
</script>

<div class="table-and-sheet">
  <div class="column">
    <WordFinder {site} />
    <WordForm {site} />
  </div>
  <div class="column">
    <WordFile {site} />
    <WordVersions {site} />
  </div>
</div>

<style>
  .column {
    display: grid;
    gap: var(--gap);
    min-width: 0;
  }
</style>
