<script lang="ts">
  import { untrack } from "svelte";
  import { Action } from "../../../api/action.svelte";
  import { isLossConfirmed } from "../../../components/dialogs/confirmation";
  import Field from "../../../components/forms/Field.svelte";
  import FileButton from "../../../components/forms/FileButton.svelte";
  import ErrorMessage from "../../../components/states/ErrorMessage.svelte";
  import type { Tournament } from "./tournament";

  let { tournament }: { tournament: Tournament } = $props();
  const { page, api, missing } = $derived(tournament);
  let division = $state(untrack(() => page.divisions[0] ?? ""));
  let isImported = $state(false);
  const importing = new Action();

  async function importFile(file: File) {
    isImported = false;
    const changes = await api.previewFile(division, file);
    if (!(await isLossConfirmed(`Import “${file.name}”?`, changes, "Yes, import"))) return;
    await api.importFile(division, file);
    isImported = true;
  }
</script>

<section class="panel stack space-3" aria-labelledby="files">
  <h2 id="files">For the rating officer</h2>
  {#if missing}<p>Results to come: {missing}</p>{/if}
  <div class="row">
    {#each page.divisions as name (name)}
      <!-- An empty value would be left out, and ask for every division. -->
      <a class="button" href={api.fileUrl("tsh", name || " ")} download>
        {name ? `Division ${name} for tsh` : "The file for tsh"}
      </a>
    {/each}
    <a class="button" href={api.fileUrl("csv")} download>A spreadsheet</a>
  </div>
  <details>
    <summary>Bring results from tsh</summary>
    <div class="stack space-3">
      <p class="soft">
        A .t file takes the place of a division's results, or makes a new division.
      </p>
      <Field label="Division" bind:value={division} />
      <p class="row">
        <FileButton
          label="Choose the file"
          onfile={(file) => importing.run(() => importFile(file))}
        />
        <span class="soft" role="status">{isImported ? "Saved." : ""}</span>
      </p>
      <ErrorMessage text={importing.refusal} />
    </div>
  </details>
</section>
