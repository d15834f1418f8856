<script module lang="ts">
  /** It outlives its page, so that a detour to sign in loses nothing. */
  const draft = $state({ text: "", title: "", language: "" });
</script>

<script lang="ts">
  import EncodingChoice from "../../components/forms/EncodingChoice.svelte";
  import Field from "../../components/forms/Field.svelte";
  import FileButton from "../../components/forms/FileButton.svelte";
  import FileDrop from "../../components/forms/FileDrop.svelte";
  import Form from "../../components/forms/Form.svelte";
  import Select from "../../components/forms/Select.svelte";
  import TextArea from "../../components/forms/TextArea.svelte";
  import ErrorMessage from "../../components/states/ErrorMessage.svelte";
  import { router } from "../../lib/browser/router.svelte";
  import { languageCodes, languageName } from "../../lib/text/languages";
  import { Sending } from "../words/import/sending.svelte";
  import UploadProgress from "../words/import/UploadProgress.svelte";
  import { READ_ADDRESS, textAddress, texts } from "./api";

  const LANGUAGES = languageCodes().map((code): [string, string] => [code, languageName(code)]);
  const sending = new Sending();
  let encoding = $state("");

  function add(file: Blob) {
    const { title, language } = draft;
    const about = file instanceof File ? { file_name: file.name, encoding } : { encoding: "utf-8" };
    return sending.send(async (watch) => {
      const { id } = await texts.add(file, { title, language, ...about }, watch);
      draft.title = draft.language = "";
      if (!(file instanceof File)) draft.text = "";
      if (router.path === READ_ADDRESS) router.go(textAddress(id));
    });
  }
</script>

<FileDrop onfile={add} />
<Form
  class="panel stack space-3"
  aria-labelledby="add-text"
  onsend={() => add(new Blob([draft.text]))}
>
  <h2 id="add-text">Add a text</h2>
  <TextArea
    label="Paste a chapter, an article or a song"
    rows={6}
    required
    bind:value={draft.text}
  />
  <div class="columns-that-fit" style:--column="14rem">
    <Field label="Title, if you like" maxlength={100} bind:value={draft.title} />
    <Select
      label="Language"
      options={[["", "Tell from the text"], ...LANGUAGES]}
      bind:value={draft.language}
    />
  </div>
  {#if sending.progress}<UploadProgress progress={sending.progress} />{/if}
  <ErrorMessage text={sending.refusal} />
  <div class="row">
    <button class="button primary">Read it</button>
    <FileButton label="Choose a file" onfile={add} />
    <span class="soft">A book in EPUB, subtitles in SRT, VTT or ASS, or plain text</span>
  </div>
  <EncodingChoice value={encoding} onchoose={(chosen) => (encoding = chosen)} />
</Form>
