<!-- @component The first step: a file, or pasted text. -->
<script lang="ts">
  import FileButton from "../../../components/forms/FileButton.svelte";
  import Form from "../../../components/forms/Form.svelte";
  import TextArea from "../../../components/forms/TextArea.svelte";
  import FillIn from "../FillIn.svelte";
  import TileWord from "../TileWord.svelte";
  import { draft } from "./draft.svelte";

  const EXAMPLE = "el perro - dog\nla casa - house\n\nor just one word to a line";

  const read = () => draft.take(new Blob([draft.pasted]));
</script>

<div class="ways">
  <section class="table stack centred space-3" aria-labelledby="from-file">
    <TileWord letters={[..."DROP"]} />
    <h2 id="from-file">Drop a file here</h2>
    <p class="soft">
      Anki, Excel, OpenDocument, CSV, Markdown, JSON or plain text. You see what was understood
      before anything is saved.
    </p>
    <p><FileButton label="Choose a file" onfile={(file) => draft.take(file)} /></p>
  </section>
  <Form class="panel stack space-3" aria-labelledby="from-text" onsend={read}>
    <h2 id="from-text">Or paste</h2>
    <TextArea
      label="Words, or cells from a spreadsheet"
      rows={8}
      placeholder={EXAMPLE}
      required
      bind:value={draft.pasted}
    />
    <div class="row">
      <button class="button primary">Read these words</button>
      <FillIn bind:text={draft.pasted} />
    </div>
  </Form>
</div>

<style>
  .ways {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr));
    gap: var(--gap);
  }

  section {
    align-content: center;
    padding: var(--space-6) clamp(var(--space-6), 5vw, var(--space-16));
    outline: 2px dashed var(--line-strong);
    outline-offset: -0.75rem;
  }

  section :global(.button) {
    background: var(--card);
  }
</style>
