<!-- @component Names are pasted or dropped, checked, and then given login cards. -->
<script lang="ts">
  import { Action } from "../../../api/action.svelte";
  import EncodingChoice from "../../../components/forms/EncodingChoice.svelte";
  import FileButton from "../../../components/forms/FileButton.svelte";
  import FileDrop from "../../../components/forms/FileDrop.svelte";
  import TextArea from "../../../components/forms/TextArea.svelte";
  import { members } from "../api";
  import { showCards } from "./login-cards";

  let { id, open = $bindable() }: { id: string; open: boolean } = $props();
  const action = new Action();
  let pasted = $state("");
  /** What was read, a name on each line, for the teacher to mend. */
  let found = $state<string>();
  let already = $state.raw<string[]>([]);
  const names = $derived(found?.split("\n").filter((name) => name.trim()) ?? []);

  /** A file whose encoding had to be guessed. */
  let doubtful = $state.raw<{ file: Blob; encoding: string }>();

  const read = (file: Blob, encoding = "") =>
    action.run(async () => {
      open = true;
      const roster = await members.readRoster(id, file, encoding);
      const isGuessed = !!roster.encoding && !/^(utf|ascii)/i.test(roster.encoding);
      doubtful = encoding || isGuessed ? { file, encoding } : undefined;
      already = roster.already;
      found = roster.names.filter((name) => !already.includes(name)).join("\n");
    });

  const add = async () => showCards(id, (await members.addPupils(id, names)).pupils);
</script>

<FileDrop onfile={read} />
<details bind:open>
  <summary>Add pupils</summary>
  <div class="stack space-2">
    <TextArea
      label={found === undefined
        ? "Paste names, or your school's roster"
        : `Check the names found (${names.length})`}
      rows={found === undefined ? 4 : Math.min(12, names.length + 1)}
      autocapitalize="words"
      refusal={action.refusal}
      bind:value={
        () => found ?? pasted,
        (text) => (found === undefined ? (pasted = text as string) : (found = text as string))
      }
    />
    {#if found !== undefined && doubtful}
      <EncodingChoice value={doubtful.encoding} onchoose={(to) => read(doubtful!.file, to)} />
    {/if}
    {#if found !== undefined && already.length}
      <p class="soft">Already in the class: {already.join(", ")}</p>
    {/if}
    <p class="row">
      <button
        class="button primary"
        onclick={() => (found === undefined ? read(new Blob([pasted])) : action.run(add))}
      >
        {found === undefined ? "Find the names" : "Make login cards"}
      </button>
      {#if found === undefined}
        <FileButton label="Choose a file" onfile={read} />
      {:else}
        <button class="button quiet" onclick={() => (found = undefined)}>Back</button>
      {/if}
    </p>
  </div>
</details>
