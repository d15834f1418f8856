<!-- @component Adds members who are only a name. -->
<script lang="ts">
  import { Action } from "../../../api/action.svelte";
  import Form from "../../../components/forms/Form.svelte";
  import TextArea from "../../../components/forms/TextArea.svelte";
  import { members } from "../api";

  let { id, onadded }: { id: string; onadded?: (ids: string[]) => unknown } = $props();
  let text = $state("");
  const adding = new Action();

  async function add() {
    const names = text.split("\n").filter((line) => line.trim());
    const added = await members.add(id, names);
    await onadded?.(added.members.map(({ id }) => id));
    text = "";
  }
</script>

<Form class="stack space-2" onsend={() => text.trim() && adding.run(add)}>
  <TextArea
    label="New names, one on each line"
    rows={2}
    autocapitalize="words"
    bind:value={text}
    refusal={adding.refusal}
  />
  <p><button class="button">Add the names</button></p>
</Form>
