<!-- @component Adds members who are only a name. -->
<script lang="ts">
  import { Action } from "../../../api/action.svelte";
  import Form from "../../../components/forms/Form.svelte";
  import TextArea from "../../../components/forms/TextArea.svelte";
  import { members } from "../api";

  let { id, onadded }: { id: string; onadded?: (ids: string[]) => unknown } = $props();
  let text = $state("");
  let known = $state("");
  const adding = new Action();

  async function send() {
    const names = text.split("\n").filter((line) => line.trim());
    const added = await members.add(id, names);
    await onadded?.(added.members.map(({ id }) => id));
    known = added.members.flatMap(({ name, is_new }) => (is_new ? [] : name)).join(", ");
    text = "";
  }

  /** Resolves to false if what is typed was refused. */
  export const add = async () => !text.trim() || adding.run(send);
</script>

<Form class="stack space-2" onsend={add}>
  <TextArea
    label="New names, one on each line"
    rows={2}
    autocapitalize="words"
    bind:value={text}
    refusal={adding.refusal}
  />
  <p><button class="button">Add the names</button></p>
  {#if known}
    <p class="soft" role="status">
      Members already: {known}. For someone else of that name, add an initial.
    </p>
  {/if}
</Form>
