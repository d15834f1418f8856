<!-- @component A text's title and language, and deleting it. -->
<script lang="ts">
  import { Action } from "../../api/action.svelte";
  import type { ShownText } from "../../api/schema";
  import { isLossConfirmed } from "../../components/dialogs/confirmation";
  import Field from "../../components/forms/Field.svelte";
  import FormPanel from "../../components/forms/FormPanel.svelte";
  import ErrorMessage from "../../components/states/ErrorMessage.svelte";
  import { router } from "../../lib/browser/router.svelte";
  import LanguageChoice from "../words/LanguageChoice.svelte";
  import { READ_ADDRESS, texts } from "./api";

  let { text }: { text: ShownText } = $props();
  let { title, language } = $derived(text);
  const deleting = new Action();

  async function remove() {
    const losses = await texts.deletion(text.id);
    if (!(await isLossConfirmed(`Delete “${text.title}”?`, losses, "Delete this text"))) return;
    await texts.remove(text.id);
    router.go(READ_ADDRESS);
  }
</script>

<div class="stack space-3">
  <FormPanel
    title="This text"
    submit="Save"
    done="Saved."
    fields={["title"]}
    send={() => texts.edit(text.id, { title, language })}
  >
    {#snippet children(action)}
      <Field label="Title" refusal={action.refusalOf("title")} bind:value={title} />
      <LanguageChoice label="Language" value={language} onchoose={(code) => (language = code)} />
    {/snippet}
  </FormPanel>
  <p><button class="button" onclick={() => deleting.run(remove)}>Delete…</button></p>
  <ErrorMessage text={deleting.refusal} />
</div>
