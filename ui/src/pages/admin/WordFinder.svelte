<script lang="ts">
  import { admin } from "../../api/admin";
  import Field from "../../components/Field.svelte";
  import ListEnd from "../../components/ListEnd.svelte";
  import WordChips from "../../components/WordChips.svelte";
  import { Listing } from "../../lib/listing.svelte";
  import SaveNote from "./SaveNote.svelte";
  import { Saving, type Site } from "./site.svelte";

  let { site }: { site: Site } = $props();
  const saving = $derived(new Saving(site));
  const found = new Listing<string>();
  let search = $state("");
  let more = $state(false);
  let heading: HTMLElement;

  $effect(() => {
    const prefix = search.trim();
    // Every new version of the list is searched afresh.
    void site.settings.word_list;
    found.show(async () => {
      const answer = await admin.words(prefix);
      if (prefix === search.trim()) more = answer.more;
      return { items: answer.words };
    });
  });

  async function remove(word: string) {
    const work = async (revision: number) =>
      (await admin.editWords(revision, { remove: word })).settings;
    // The button goes with its word, and would take the focus with it.
    if (await saving.save(work, `Removed “${word}”.`)) heading.focus({ preventScroll: true });
  }
</script>

<section class="panel stack" aria-labelledby="find">
  <h2 id="find" tabindex="-1" bind:this={heading}>Find a word</h2>
  <Field
    label="Words that start with"
    type="search"
    autocapitalize="none"
    autocomplete="off"
    spellcheck="false"
    bind:value={search}
  />
  {#if found.items?.length}
    <div class="found"><WordChips label="Words found" words={found.items} onremove={remove} /></div>
    {#if more}<p class="soft">There are more. Type more letters to narrow them down.</p>{/if}
  {/if}
  <ListEnd listing={found} empty="No word starts with “{search.trim()}”." />
  <SaveNote {saving} />
</section>

<style>
  .found {
    max-height: 13.5rem;
    padding: 0.3rem 0;
    overflow-y: auto;
  }
</style>
