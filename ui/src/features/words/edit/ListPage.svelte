<script lang="ts">
  import { createQuery } from "@tanstack/svelte-query";
  import { Action } from "../../../api/action.svelte";
  import type { ListChange, ListEdited, ListPage } from "../../../api/schema";
  import TextArea from "../../../components/forms/TextArea.svelte";
  import Empty from "../../../components/states/Empty.svelte";
  import ErrorMessage from "../../../components/states/ErrorMessage.svelte";
  import { languageName } from "../../../lib/text/languages";
  import { counted } from "../../../lib/text/wording";
  import { lists } from "../api";
  import SkippedRows from "../SkippedRows.svelte";
  import TileRack from "../TileRack.svelte";
  import { Editor } from "./editor.svelte";
  import ListDefinitions from "./ListDefinitions.svelte";
  import ListEditor from "./ListEditor.svelte";
  import VocabularyFrame, { type QuickStartsComponent } from "./VocabularyFrame.svelte";

  let { name, QuickStarts }: { name: string; QuickStarts: QuickStartsComponent } = $props();
  const saving = new Action();
  let search = $state("");
  let typed = $state("");
  let note = $state("");
  let skipped = $state<ListEdited["skipped"]>([]);

  const query = createQuery(() => lists.pageQuery(name, search.trim()));
  const editor = new Editor<ListPage, Omit<ListChange, "revision">, ListEdited>(
    "lists",
    lists,
    query,
  );

  const editTyped = (verb: "add" | "remove") =>
    saving.run(async () => {
      note = "";
      const edited = await editor.edit({ [verb]: typed });
      note =
        verb === "add"
          ? `Added ${counted(edited.added, "word")}.`
          : `Removed ${counted(edited.removed, "word")}.`;
      if (edited.defined)
        note = [edited.added && note, `Definitions saved: ${edited.defined}`]
          .filter(Boolean)
          .join(" ");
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
  {QuickStarts}
  languages={(list) => languageName(list.language)}
  downloads={{ "as text": lists.fileUrl(name) }}
>
  {#snippet contents(list)}
    <ListEditor
      title="Words"
      found={{ label: "Words", words: list.words }}
      onremove={list.may_edit ? remove : undefined}
      form={list.may_edit ? form : undefined}
      compact
      lang={list.language}
      bind:value={search}
    >
      {#if !list.words.length}
        <Empty>No word starts with “{search.trim()}”.</Empty>
      {:else if list.more}
        <p class="soft">There are more. Type some letters to find them.</p>
      {/if}
    </ListEditor>
    {#snippet form()}
      <div>
        <details>
          <summary>Add or remove words</summary>
          <div class="stack editor space-2">
            <TextArea label="Words, one to a line" lang={list.language} bind:value={typed} />
            <p class="soft">
              To define a word, or to correct its definition, add it as “qi: a life force”.
            </p>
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
        <ErrorMessage text={saving.refusal} />
        <p class="soft" role="status">{saving.busy ? "Saving…" : note}</p>
      </div>
    {/snippet}
    {#if list.defined || list.may_edit}<ListDefinitions {list} />{/if}
    <section class="panel stack" aria-labelledby="tiles">
      <h2 id="tiles">Its tiles</h2>
      <TileRack tiles={list.tiles} />
    </section>
  {/snippet}
</VocabularyFrame>

<style>
  .editor {
    padding-bottom: var(--space-2);
  }
</style>
