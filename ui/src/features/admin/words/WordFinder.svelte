<script lang="ts">
  import { admin } from "../api";
  import ListEditor from "../../words/edit/ListEditor.svelte";
  import ListEnd from "../../../components/states/ListEnd.svelte";
  import { Listing } from "../../../api/listing.svelte";
  import SaveNote from "../SaveNote.svelte";
  import { Saving, type Site } from "../site.svelte";

  let { site }: { site: Site } = $props();
  const saving = $derived(new Saving(site));
  const found = new Listing<string>();
  let search = $state("");
  let more = $state(false);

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

  const remove = (word: string) =>
    saving.save(
      async (revision) => (await admin.editWords(revision, { remove: word })).settings,
      `Removed “${word}”.`,
    );
</script>

<ListEditor
  title="Find a word"
  found={{ label: "Words found", words: found.items ?? [], scrolls: true }}
  onremove={remove}
  spellcheck="false"
  bind:value={search}
>
  {#if more}<p class="soft">There are more. Type more letters to narrow them down.</p>{/if}
  <ListEnd listing={found} empty="No word starts with “{search.trim()}”." />
  <SaveNote {saving} />
</ListEditor>
