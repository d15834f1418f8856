<script lang="ts">
  import { admin, downloads } from "../../api/admin";
  import FileButton from "./FileButton.svelte";
  import SaveNote from "./SaveNote.svelte";
  import { Saving, type Site } from "./site.svelte";
  import ValueTile from "./ValueTile.svelte";

  let { site }: { site: Site } = $props();
  const saving = $derived(new Saving(site));
  let typed = $state<Record<string, number>>({});
  const values = $derived({ ...site.settings.values, ...typed });
  const letters = $derived(Object.keys(site.settings.values));
  const changed = $derived(letters.some((each) => values[each] !== site.settings.values[each]));

  async function save(event: SubmitEvent) {
    event.preventDefault();
    const work = (revision: number) => admin.changeSettings(revision, { values });
    if (await saving.save(work, "Saved. New games use these values.")) typed = {};
  }

  async function importFile(file: File) {
    const work = (revision: number) => admin.importValues(revision, file);
    if (await saving.save(work, `Imported ${file.name}. New games use these values.`)) typed = {};
  }

  function fill(wanted: Record<string, number>, note = "") {
    typed = { ...wanted };
    [saving.refusal, saving.note] = ["", note];
  }

  function reset() {
    fill(site.settings.default_values);
    saving.note = `These are the defaults${changed ? ". Save to use them." : " already."}`;
  }
</script>

<form class="panel stack" aria-labelledby="values" novalidate onsubmit={save}>
  <h2 id="values">Letter values</h2>
  <p class="soft">Games in play and past games keep the values that they began with.</p>
  <div class="table">
    {#each letters as letter (letter)}
      <ValueTile
        {letter}
        saved={site.settings.values[letter]}
        refusal={saving.refusalOf(`values.${letter}`)}
        bind:value={() => values[letter], (value) => ([typed[letter], saving.note] = [value, ""])}
      />
    {/each}
  </div>
  <div class="row">
    <button class="button primary">Save values</button>
    <button type="button" class="button quiet" onclick={reset}>Reset to defaults</button>
    {#if changed}
      <button type="button" class="button quiet" onclick={() => fill({})}>Discard changes</button>
    {/if}
  </div>
  <SaveNote {saving} fields={letters.map((letter) => `values.${letter}`)} />
  <div class="row file">
    <p class="soft">letter-values.json</p>
    <FileButton label="Import" accept=".json,application/json" onfile={importFile} />
    <a class="button" href={downloads.values} download>Export</a>
  </div>
</form>

<style>
  .table {
    display: grid;
    /* A refusal takes a whole row, and the tiles after it close the gap. */
    grid-auto-flow: dense;
    grid-template-columns: repeat(auto-fill, minmax(clamp(2.9rem, 12vw, 3.6rem), 1fr));
    gap: 0.2rem 0.5rem;
    padding-bottom: 0.5rem;
  }

  .file {
    padding-top: 1rem;
    border-top: 1px solid var(--line);
  }

  .file p {
    flex: 1 1 15rem;
  }
</style>
