<!-- @component A class's teachers, and what can be done with it at the end of a year. -->
<script lang="ts">
  import { classes } from "./api";
  import type { ClassPage } from "../../api/schema";
  import Field from "../../components/forms/Field.svelte";
  import { classAddress, router } from "../../lib/browser/router.svelte";
  import { Task } from "../../api/task.svelte";

  let { page, reload }: { page: ClassPage; reload: () => Promise<unknown> } = $props();
  const { id, title, archived } = $derived(page);
  const teachers = $derived(page.members.filter(({ role }) => role === "teacher"));
  const task = new Task();
  let colleague = $state("");
  const change = (work: () => Promise<unknown>) => task.run(() => work().then(reload));

  async function rename() {
    const wanted = prompt("The class's name", title);
    if (wanted) await classes.change(id, { title: wanted });
  }

  async function copy() {
    const wanted = prompt("The copy gets the homework, but no pupils. What is its name?", title);
    if (wanted) router.go(classAddress((await classes.copy(id, wanted)).id));
  }

  async function remove() {
    if (
      !confirm(`Delete “${title}”, its homework, and the accounts that were made for its pupils?`)
    )
      return;
    await classes.remove(id);
    router.go("/classes");
  }
</script>

<details class="panel">
  <summary>Teachers, archiving and more</summary>
  <div class="stack" style:--space="0.625rem">
    <p>Teachers: {teachers.map(({ name }) => name).join(", ")}</p>
    <Field label="A colleague's account" bind:value={colleague} />
    <div class="row">
      <button class="button" onclick={() => change(() => classes.addTeacher(id, colleague))}>
        Add as a teacher
      </button>
      <button class="button" onclick={() => change(rename)}>Rename…</button>
      <button
        class="button"
        onclick={() => change(() => classes.change(id, { archived: !archived }))}
      >
        {archived ? "Reopen" : "Archive"}
      </button>
      <button class="button" onclick={() => task.run(copy)}>Copy for next year…</button>
      <a class="button" href={classes.download(id)} download>Export</a>
      <button class="button" onclick={() => task.run(remove)}>Delete…</button>
    </div>
    <p class="refusal" role="alert">{task.refusal}</p>
  </div>
</details>
