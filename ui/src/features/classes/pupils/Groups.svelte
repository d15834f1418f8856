<!-- @component Named sets of a class's pupils, for whom work can be set. -->
<script lang="ts">
  import { Action } from "../../../api/action.svelte";
  import type { ClassPage, GroupChange } from "../../../api/schema";
  import { isConfirmed } from "../../../components/dialogs/confirmation";
  import Dialog from "../../../components/dialogs/Dialog.svelte";
  import Field from "../../../components/forms/Field.svelte";
  import ErrorMessage from "../../../components/states/ErrorMessage.svelte";
  import { counted } from "../../../lib/text/wording";
  import { members } from "../api";
  import { groupsOf, pupilsOf } from "./members";
  import PupilBoxes from "./PupilBoxes.svelte";

  let { page }: { page: ClassPage } = $props();
  const action = new Action();
  let editing = $state<GroupChange>();

  function edit(group: GroupChange) {
    [editing, action.refusal] = [group, ""];
  }

  async function save(group: GroupChange) {
    await members.saveGroup(page.id, group);
    editing = undefined;
  }

  async function remove(was: string) {
    const question = `Delete the group “${was}”? Its pupils and their work stay.`;
    if (await isConfirmed(question, "Yes, delete")) await save({ title: was, was, pupils: [] });
  }
</script>

{#if pupilsOf(page).length > 1}
  <section class="panel stack space-2">
    <h2>Groups</h2>
    {#each groupsOf(page) as { name, ids } (name)}
      <p class="row">
        <span><bdi>{name}</bdi> <small class="soft">{counted(ids.length, "pupil")}</small></span>
        <button
          class="button quiet"
          aria-label="Edit {name}"
          onclick={() => edit({ title: name, was: name, pupils: ids })}
        >
          Edit
        </button>
      </p>
    {:else}
      <p class="soft">Set work for some of the class. Pupils never see their groups.</p>
    {/each}
    <p>
      <button class="button" onclick={() => edit({ title: "", pupils: [] })}>New group…</button>
    </p>
  </section>
{/if}
{#if editing}
  {const group = $derived(editing)}
  <Dialog title="A group" onclose={() => (editing = undefined)}>
    <Field label="Name" bind:value={group.title} />
    <PupilBoxes pupils={pupilsOf(page)} bind:chosen={group.pupils} />
    <div class="row">
      <button
        class="button primary"
        disabled={!group.pupils.length}
        onclick={(event) => (event.preventDefault(), action.run(() => save(group)))}
      >
        Save
      </button>
      {#if group.was}
        <button type="button" class="button" onclick={() => action.run(() => remove(group.was!))}>
          Delete…
        </button>
      {/if}
    </div>
    <ErrorMessage text={action.refusal} />
  </Dialog>
{/if}

<style>
  span {
    flex: 1;
  }
</style>
