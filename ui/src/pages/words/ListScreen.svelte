<script lang="ts">
  import { untrack } from "svelte";
  import type { ListPage, ListChange, ListEdited } from "../../api/schema";
  import { lists } from "../../api/words";
  import Field from "../../components/Field.svelte";
  import TextArea from "../../components/TextArea.svelte";
  import WordChips from "../../components/WordChips.svelte";
  import { Task } from "../../lib/task.svelte";
  import { counted } from "../../lib/wording";
  import EntryFrame from "./EntryFrame.svelte";
  import { languageName } from "./languages";
  import { Opened } from "./opened.svelte";
  import Skipped from "./Skipped.svelte";
  import TileRack from "./TileRack.svelte";

  let { name }: { name: string } = $props();
  const opened = new Opened<ListPage, Omit<ListChange, "revision">, ListEdited>(
    "lists",
    lists,
    untrack(() => name),
  );
  const saving = new Task();
  let search = $state("");
  let typed = $state("");
  let note = $state("");
  let skipped = $state<ListEdited["skipped"]>([]);
  let heading = $state<HTMLElement>();

  $effect(() => void opened.show({ search: search.trim() }));

  const editTyped = (verb: "add" | "remove") =>
    saving.run(async () => {
      note = "";
      const edited = await opened.edit({ [verb]: typed });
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
      await opened.edit({ remove: word });
      note = `Removed “${word}”.`;
      heading!.focus({ preventScroll: true });
    });
</script>

<EntryFrame
  {opened}
  languages={(list) => languageName(list.language)}
  downloads={{ "as text": lists.download(name) }}
>
  {#snippet contents(list)}
    <section class="panel stack" aria-labelledby="words" style:--space="0.625rem">
      <h2 id="words" tabindex="-1" bind:this={heading}>Words</h2>
      <Field
        label="Words that start with"
        type="search"
        lang={list.language}
        autocapitalize="none"
        autocomplete="off"
        bind:value={search}
      />
      {#if list.may_edit}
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
              <Skipped rows={skipped} />
            </div>
          </details>
          <p class="refusal" role="alert">{saving.refusal}</p>
          <p class="soft" role="status">{saving.busy ? "Saving…" : note}</p>
        </div>
      {/if}
      {#if list.words.length}
        <WordChips
          label="Words"
          words={list.words}
          lang={list.language}
          onremove={list.may_edit ? remove : undefined}
        />
        {#if list.more}<p class="soft">There are more. Type some letters to find them.</p>{/if}
      {:else}
        <p class="soft" role="status">No word starts with “{search.trim()}”.</p>
      {/if}
    </section>
    <section class="panel stack" aria-labelledby="tiles">
      <h2 id="tiles">Its tiles</h2>
      <TileRack tiles={list.tiles} />
    </section>
  {/snippet}
</EntryFrame>

<style>
  .editor {
    padding-bottom: 0.5rem;
  }
</style>
