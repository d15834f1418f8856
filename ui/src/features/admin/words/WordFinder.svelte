<script lang="ts">
  import { createQuery } from "@tanstack/svelte-query";
  import ListEnd from "../../../components/states/ListEnd.svelte";
  import ListEditor from "../../words/edit/ListEditor.svelte";
  import { admin } from "../api";
  import SaveNote from "../SaveNote.svelte";
  import { Saving, type Site } from "../site.svelte";

  let { site }: { site: Site } = $props();
  const saving = $derived(new Saving(site));

  let search = $state("");
  const found = createQuery(() => admin.wordsQuery(search.trim()));
  const words = $derived(found.data?.words ?? []);

  const remove = (word: string) =>
    saving.save(
      async (revision) => (await admin.editWords(revision, { remove: word })).settings,
      `Removed “${word}”.`,
    );
</script>

<ListEditor
  title="Find a word"
  found={{ label: "Words found", words, scrolls: true }}
  onremove={remove}
  spellcheck="false"
  bind:value={search}
>
  {#if found.data?.more}<p class="soft">
      There are more. Type more letters to narrow them down.
    </p>{/if}
  <ListEnd query={found} count={words.length} empty="No word starts with “{search.trim()}”." />
  <SaveNote {saving} />
</ListEditor>
