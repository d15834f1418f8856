<script lang="ts">
  import { admin } from "../../api/admin";
  import SaveNote from "./SaveNote.svelte";
  import type { Site } from "./site.svelte";
  import { WordSaving } from "./word-saving.svelte";
  import WordReport from "./WordReport.svelte";

  const FIELDS = ["add", "remove"] as const;

  let { site }: { site: Site } = $props();
  const saving = $derived(new WordSaving(site));
  let typed = $state({ add: "", remove: "" });

  async function save(event: SubmitEvent) {
    event.preventDefault();
    const saved = await saving.edit((revision) => admin.editWords(revision, typed));
    // Skipped lines are reported by number, so the text stays for them to be mended.
    if (saved && !saving.report?.skipped_count) typed = { add: "", remove: "" };
  }
</script>

<form class="panel stack" aria-labelledby="edit" onsubmit={save}>
  <h2 id="edit">Add and remove words</h2>
  <p class="soft">Type or paste them, one to a line. The next game uses the new list.</p>
  <div class="fields">
    {#each FIELDS as field}
      <div>
        <label class="field">
          Words to {field}
          <textarea
            rows="4"
            autocapitalize="none"
            spellcheck="false"
            aria-invalid={!!saving.refusalOf(field)}
            aria-describedby="{field}-refusal"
            bind:value={typed[field]}></textarea>
        </label>
        <p id="{field}-refusal" class="refusal" role="alert">{saving.refusalOf(field)}</p>
      </div>
    {/each}
  </div>
  <p><button class="button primary">{saving.busy ? "Saving…" : "Save words"}</button></p>
  <SaveNote {saving} fields={[...FIELDS]} />
  <WordReport report={saving.report} />
</form>

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr));
    gap: 1rem;
  }

  textarea {
    width: 100%;
    padding: 0.5rem 0.75rem;
    border: 1.5px solid var(--line-strong);
    border-radius: 0.625rem;
    background: var(--card);
    color: inherit;
    font: 1rem/1.5 var(--text);
    resize: vertical;
  }
</style>
