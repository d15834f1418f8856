<!-- @component Imports a GCG record that is chosen, dropped or pasted, and leads to its review. -->
<script lang="ts">
  import { crossword } from "../../games/crossword/api";
  import FileButton from "../../components/forms/FileButton.svelte";
  import FileDrop from "../../components/forms/FileDrop.svelte";
  import TextArea from "../../components/forms/TextArea.svelte";
  import { reviewAddress, router } from "../../lib/browser/router.svelte";
  import { session } from "../../api/session.svelte";
  import { Task } from "../../api/task.svelte";

  const EXAMPLE = "#player1 ann Ann\n#player2 bo Bo\n>ann: AELNPTU 8F PLANT +14 14";
  const MOST_SHOWN_BYTES = 100_000;

  let { words }: { words: string } = $props();
  let text = $state("");
  const importing = new Task();

  const send = (record: Blob) =>
    importing.run(async () => {
      const game = await session.asPlayer(() => crossword.importRecord(record, words));
      router.go(reviewAddress(game.id));
    });

  /** A refused file is put in the box, where it can be mended. */
  async function take(file: File) {
    if (!(await send(file)) && file.size <= MOST_SHOWN_BYTES) text = await readText(file);
  }

  async function readText(file: File): Promise<string> {
    const bytes = await file.arrayBuffer();
    const asUnicode = new TextDecoder().decode(bytes);
    return asUnicode.includes("\ufffd") ? new TextDecoder("latin1").decode(bytes) : asUnicode;
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    void send(new Blob([text]));
  }

  const faultyLine = $derived(Number(importing.refusal && importing.values.line));
  const fault = $derived(text.split(/\r?\n/)[faultyLine - 1]);
</script>

<FileDrop onfile={take} />

<form class="panel stack" aria-labelledby="record" style:--space="0.75rem" {onsubmit}>
  <h2 id="record">A whole game</h2>
  <p class="soft">
    Review a game played elsewhere, turn by turn. Drop its GCG file here, choose it, or paste its
    text. It joins your history.
  </p>
  <TextArea
    label="Record in GCG"
    placeholder={EXAMPLE}
    required
    refusal={importing.refusal}
    bind:value={text}
  />
  {#if fault}<p class="fault">
      <span class="soft">Line {faultyLine}</span> <code>{fault}</code>
    </p>{/if}
  <div class="row">
    <button class="button primary">Review this game</button>
    <FileButton label="Choose a file" onfile={take} />
    <span class="soft" role="status">{importing.busy ? "Reading it…" : ""}</span>
  </div>
</form>

<style>
  .fault {
    padding: 0.5rem 0.75rem;
    border-radius: 0.625rem;
    background: var(--accent-wash);
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }

  code {
    display: block;
  }
</style>
