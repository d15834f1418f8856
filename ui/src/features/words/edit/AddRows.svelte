<!-- @component The ways to grow a deck: a pair at a time, many pasted at once, or a newer file. -->
<script lang="ts">
  import { Action } from "../../../api/action.svelte";
  import type { DeckChange, DeckPage } from "../../../api/schema";
  import FileButton from "../../../components/forms/FileButton.svelte";
  import TextArea from "../../../components/forms/TextArea.svelte";
  import { router } from "../../../lib/browser/router.svelte";
  import { decks } from "../api";
  import FillIn from "../FillIn.svelte";
  import { draft } from "../import/draft.svelte";
  import { IMPORT_ADDRESS } from "../kinds";
  import RowForm from "./RowForm.svelte";
  import { worded } from "../../../locales/server";

  type Props = {
    deck: DeckPage;
    edit: (edit: Omit<DeckChange, "revision">, note: string) => Promise<void>;
  };
  let { deck, edit }: Props = $props();
  const [adding, pasting] = [new Action(), new Action()];
  let typed = $state({ cue: "", response: "" });
  const one = $derived(deck.has_spellings ? "Add a word" : "Add a pair");
  let pasted = $state("");
  let remarks = $state.raw<string[]>([]);

  async function add() {
    await edit({ add: [typed] }, `Added “${typed.cue}”.`);
    typed = { cue: "", response: "" };
  }

  async function addPasted() {
    const { added, messages } = await decks.addPairs(deck.name, pasted);
    const count = deck.has_spellings ? `Words added: ${added}.` : `Pairs added: ${added}.`;
    [pasted, remarks] = ["", [count, ...messages.map(worded)]];
  }

  function replace(file: File) {
    if (!draft.saving) void draft.takeOver(deck, file);
    router.go(IMPORT_ADDRESS);
  }
</script>

<details>
  <summary>{one}</summary>
  <RowForm label={one} {deck} bind:typed action={adding} onsave={add}>
    <button class="button primary">Add</button>
  </RowForm>
</details>
<details>
  <summary>Add many</summary>
  <div class="stack space-2">
    <TextArea
      label={deck.has_spellings
        ? "A word on each line, with a sentence if you like"
        : "A pair on each line, or cells from a spreadsheet"}
      placeholder={deck.has_spellings ? "their - It is their dog." : "el perro - dog"}
      refusal={pasting.refusal}
      bind:value={pasted}
    />
    <div class="row">
      <button class="button primary" onclick={() => pasting.run(addPasted)}>Add these</button>
      {#if !deck.has_spellings}
        <FillIn bind:text={pasted} language={deck.cue_language} into={deck.response_language} />
      {/if}
    </div>
    <div class="soft" role="status">
      {#each remarks as remark}<p>{remark}</p>{/each}
    </div>
  </div>
</details>
<details>
  <summary>Import a newer file</summary>
  <div class="stack space-2">
    <p class="soft">
      It is read as the first file was. You see what would change before anything is saved.
    </p>
    <p><FileButton label="Choose a file" onfile={replace} /></p>
  </div>
</details>
