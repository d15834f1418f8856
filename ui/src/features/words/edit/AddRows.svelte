<!-- @component The ways to grow a deck: a pair at a time, many pasted at once, or a newer file. -->
<script lang="ts">
  import type { DeckChange, DeckPage } from "../../../api/schema";
  import { addPairs, replaceDeckFile } from "../api";
  import FileButton from "../../../components/forms/FileButton.svelte";
  import TextArea from "../../../components/forms/TextArea.svelte";
  import { Task } from "../../../api/task.svelte";
  import RowForm from "./RowForm.svelte";
  import { worded } from "../../../locales/server";

  type Props = {
    deck: DeckPage;
    edit: (edit: Omit<DeckChange, "revision">, note: string) => Promise<void>;
    onchange: () => Promise<void>;
  };
  let { deck, edit, onchange }: Props = $props();
  const [adding, pasting, replacing] = [new Task(), new Task(), new Task()];
  let typed = $state({ cue: "", response: "" });
  let pasted = $state("");
  let remarks = $state.raw<string[]>([]);

  async function add() {
    await edit({ add: [typed] }, `Added “${typed.cue}”.`);
    typed = { cue: "", response: "" };
  }

  async function addPasted() {
    const { added, messages } = await addPairs(deck.name, pasted);
    await onchange();
    [pasted, remarks] = ["", [`Pairs added: ${added}.`, ...messages.map(worded)]];
  }

  async function replace(file: File) {
    if (!confirm(`Replace the pairs of “${deck.title}” with those of ${file.name}?`)) return;
    await replacing.run(() => replaceDeckFile(deck.name, file).then(onchange));
  }
</script>

<details>
  <summary>Add a pair</summary>
  <RowForm label="Add a pair" {deck} bind:typed task={adding} onsave={add}>
    <button class="button primary">Add</button>
  </RowForm>
</details>
<details>
  <summary>Add many</summary>
  <div class="stack" style:--space="0.5rem">
    <TextArea
      label="A pair on each line, or cells from a spreadsheet"
      placeholder="el perro - dog"
      refusal={pasting.refusal}
      bind:value={pasted}
    />
    <p><button class="button primary" onclick={() => pasting.run(addPasted)}>Add these</button></p>
    <div class="soft" role="status">
      {#each remarks as remark}<p>{remark}</p>{/each}
    </div>
  </div>
</details>
<details>
  <summary>Import a newer file</summary>
  <div class="stack" style:--space="0.5rem" aria-busy={replacing.busy}>
    <p class="soft">Pairs that it lacks are removed. The others keep what was learned of them.</p>
    <p><FileButton label={replacing.busy ? "Importing…" : "Choose a file"} onfile={replace} /></p>
    <p class="refusal" role="alert">{replacing.refusal}</p>
  </div>
</details>
