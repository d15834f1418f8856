<!-- @component A class's teachers, and what can be done with it at the end of a year. -->
<script lang="ts">
  import { Action } from "../../api/action.svelte";
  import type { ClassPage } from "../../api/schema";
  import { isConfirmed } from "../../components/dialogs/confirmation";
  import Field from "../../components/forms/Field.svelte";
  import ErrorMessage from "../../components/states/ErrorMessage.svelte";
  import { classAddress, router } from "../../lib/browser/router.svelte";
  import { classes, members } from "./api";

  let { page }: { page: ClassPage } = $props();
  const { id, title, archived } = $derived(page);
  const teachers = $derived(page.members.filter(({ role }) => role === "teacher"));
  const action = new Action();
  let colleague = $state("");

  async function rename() {
    const wanted = prompt("The class's name", title);
    if (wanted) await classes.change(id, { title: wanted });
  }

  async function copy() {
    const wanted = prompt("The copy gets the homework, but no pupils. What is its name?", title);
    if (wanted) router.go(classAddress((await classes.copy(id, wanted)).id));
  }

  async function remove() {
    const question = `Delete “${title}”, its homework, and the accounts that were made for its pupils?`;
    if (!(await isConfirmed(question, "Yes, delete"))) return;
    await classes.remove(id);
    router.go("/classes");
  }
</script>

<details class="panel">
  <summary>Teachers, archiving and more</summary>
  <div class="stack space-2">
    <p>Teachers: {teachers.map(({ name }) => name).join(", ")}</p>
    <Field label="A colleague's account" bind:value={colleague} />
    <div class="row">
      <button class="button" onclick={() => action.run(() => members.addTeacher(id, colleague))}>
        Add as a teacher
      </button>
      <button class="button" onclick={() => action.run(rename)}>Rename…</button>
      <button
        class="button"
        onclick={() => action.run(() => classes.change(id, { archived: !archived }))}
      >
        {archived ? "Reopen" : "Archive"}
      </button>
      <button class="button" onclick={() => action.run(copy)}>Copy for next year…</button>
      <a class="button" href={classes.fileUrl(id)} download>Export</a>
      <button class="button" onclick={() => action.run(remove)}>Delete…</button>
    </div>
    <ErrorMessage text={action.refusal} />
  </div>
</details>
