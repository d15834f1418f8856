<script lang="ts">
  import { untrack } from "svelte";
  import type { ListPage, ListChange, ListEdited } from "../../../api/schema";
  import { lists } from "../api";
  import ListEditor from "./ListEditor.svelte";
  import SkippedRows from "../SkippedRows.svelte";
  import TextArea from "../../../components/forms/TextArea.svelte";
  import { languageName } from "../../../lib/text/languages";
  import { Task } from "../../../api/task.svelte";
  import { counted } from "../../../lib/text/wording";
  import TileRack from "../TileRack.svelte";
  import { Editor } from "./editor.svelte";
  import VocabularyFrame from "./VocabularyFrame.svelte";

  let { name }: { name: string } = $props();
  const editor = new Editor<ListPage, Omit<ListChange, "revision">, ListEdited>(
    "lists",
    lists,
    untrack(() => name),
  );
  const saving = new Task();
  let search = $state("");
  let typed = $state("");
  let note = $state("");
  let skipped = $state<ListEdited["skipped"]>([]);

  $effect(() => void editor.show({ search: search.trim() }));

  const editTyped = (verb: "add" | "remove") =>
    saving.run(async () => {
      note = "";
      const edited = await editor.edit({ [verb]: typed });
      note =
        verb === "add"
          ? `Added ${counted(edited.added, "word")}.`
          : `Removed ${counted(edited.removed, "word")}.`;
      skipped = edited.skipped;
      // Skipped lines are reported by number, so the text stays for them to be mended.
      if (!skipped.length) typed = "";
    });

  const remove = (word: string) =>
    saving.run(async () => {
      await editor.edit({ remove: word });
      note = `Removed “${word}”.`;
    });
</script>

<VocabularyFrame
  {editor}
  languages={(list) => languageName(list.language)}
  downloads={{ "as text": lists.download(name) }}
>
  {#snippet contents(list)}
    <ListEditor
      title="Words"
      found={{ label: "Words", words: list.words }}
      onremove={list.may_edit ? remove : undefined}
      form={list.may_edit ? form : undefined}
      space="0.625rem"
      lang={list.language}
      bind:value={search}
    >
      {#if !list.words.length}
        <p class="soft" role="status">No word starts with “{search.trim()}”.</p>
      {:else if list.more}
        <p class="soft">There are more. Type some letters to find them.</p>
      {/if}
    </ListEditor>
    {#snippet form()}
      <div>
        <details>
          <summary>Add or remove words</summary>
          <div class="stack editor" style:--space="0.625rem">
            <TextArea label="Words, one to a line" lang={list.language} bind:value={typed} />
            <div class="row">
              <button
                class="button primary"
                disabled={!typed.trim()}
                onclick={() => editTyped("add")}
              >
                Add them
              </button>
              <button class="button" disabled={!typed.trim()} onclick={() => editTyped("remove")}>
                Remove them
              </button>
            </div>
            <SkippedRows report={{ skipped }} />
          </div>
        </details>
        <p class="refusal" role="alert">{saving.refusal}</p>
        <p class="soft" role="status">{saving.busy ? "Saving…" : note}</p>
      </div>
    {/snippet}
    <section class="panel stack" aria-labelledby="tiles">
      <h2 id="tiles">Its tiles</h2>
      <TileRack tiles={list.tiles} />
    </section>
  {/snippet}
</VocabularyFrame>

<style>
  .editor {
    padding-bottom: 0.5rem;
  }
</style>
