<script lang="ts">
  import { admin, downloads } from "../../api/admin";
  import FileButton from "../../components/FileButton.svelte";
  import SaveNote from "./SaveNote.svelte";
  import type { Site } from "./site.svelte";
  import { WordSaving } from "./word-saving.svelte";
  import WordReport from "./WordReport.svelte";

  let { site }: { site: Site } = $props();
  const saving = $derived(new WordSaving(site));

  const replace = (file: File) => saving.edit((revision) => admin.replaceWords(revision, file));
</script>

<section class="panel stack" aria-labelledby="list">
  <h2 id="list" class="label">Words in the list</h2>
  <p class="figure">{site.settings.word_count.toLocaleString()}</p>
  <div class="row">
    <FileButton label={saving.busy ? "Reading…" : "Replace from a file"} onfile={replace} />
    <a class="button" href={downloads.words} download>Export</a>
  </div>
  <SaveNote {saving} />
  <WordReport report={saving.report} />
</section>
