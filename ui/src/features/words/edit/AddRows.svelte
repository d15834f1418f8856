<!-- @component The ways to grow a deck: a pair at a time, many pasted at once, or a newer file. -->
<script lang="ts">
  import { Action } from "../../../api/action.svelte";
  import type { DeckChange, DeckPage } from "../../../api/schema";
  import { isConfirmed } from "../../../components/dialogs/confirmation";
  import FileButton from "../../../components/forms/FileButton.svelte";
  import TextArea from "../../../components/forms/TextArea.svelte";
  import ErrorMessage from "../../../components/states/ErrorMessage.svelte";
  import { decks } from "../api";
  import RowForm from "./RowForm.svelte";
  import { worded } from "../../../locales/server";

  type Props = {
    deck: DeckPage;
    edit: (edit: Omit<DeckChange, "revision">, note: string) => Promise<void>;
  };
  let { deck, edit }: Props = $props();
  const [adding, pasting, replacing] = [new Action(), new Action(), new Action()];
  let typed = $state({ cue: "", response: "" });
  let pasted = $state("");
  let remarks = $state.raw<string[]>([]);

  async function add() {
    await edit({ add: [typed] }, `Added “${typed.cue}”.`);
    typed = { cue: "", response: "" };
  }

  async function addPasted() {
    const { added, messages } = await decks.addPairs(deck.name, pasted);
    [pasted, remarks] = ["", [`Pairs added: ${added}.`, ...messages.map(worded)]];
  }

  async function replace(file: File) {
    const question = `Replace the pairs of “${deck.title}” with those of ${file.name}?`;
    if (!(await isConfirmed(question, "Yes, replace them"))) return;
    await replacing.run(() => decks.replaceFile(deck.name, file));
  }
</script>

<details>
  <summary>Add a pair</summary>
  <RowForm label="Add a pair" {deck} bind:typed action={adding} onsave={add}>
    <button class="button primary">Add</button>
  </RowForm>
</details>
<details>
  <summary>Add many</summary>
  <div class="stack space-2">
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
  <div class="stack space-2" aria-busy={replacing.busy}>
    <p class="soft">Pairs that it lacks are removed. The others keep what was learned of them.</p>
    <p><FileButton label={replacing.busy ? "Importing…" : "Choose a file"} onfile={replace} /></p>
    <ErrorMessage text={replacing.refusal} />
  </div>
</details>
