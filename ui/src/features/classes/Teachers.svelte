<!-- @component A class's teachers: inviting one, leaving, and what its owner may do. -->
<script lang="ts">
  import { Action } from "../../api/action.svelte";
  import type { ClassPage, Member } from "../../api/schema";
  import { session } from "../../api/session.svelte";
  import { isConfirmed, isLossConfirmed } from "../../components/dialogs/confirmation";
  import Field from "../../components/forms/Field.svelte";
  import Form from "../../components/forms/Form.svelte";
  import ErrorMessage from "../../components/states/ErrorMessage.svelte";
  import { focusPage } from "../../lib/browser/focus";
  import { router } from "../../lib/browser/router.svelte";
  import { members } from "./api";

  let { page }: { page: ClassPage } = $props();

  const { id } = $derived(page);
  const teachers = $derived(page.members.filter(({ role }) => role === "teacher"));
  const invited = $derived(page.members.filter(({ role }) => role === "invited"));
  const action = new Action();
  let colleague = $state("");

  async function invite() {
    await members.invite(id, colleague);
    colleague = "";
  }

  async function remove({ id: teacher, name }: Member) {
    const losses = await members.removal(id, teacher);
    if (await isLossConfirmed(`Take ${name} out of the class?`, losses, "Yes, remove"))
      await members.remove(id, teacher).then(focusPage);
  }

  async function leave() {
    const own = session.player!.id;
    const losses = await members.removal(id, own);
    if (!(await isLossConfirmed("Stop teaching this class?", losses, "Yes, leave"))) return;
    await members.leave(id, own);
    router.go("/classes");
  }

  async function handOver({ id: teacher, name }: Member) {
    const question = `${name} will own the class, and can then delete it or remove its teachers. You go on teaching it.`;
    if (await isConfirmed(question, "Yes, hand it over"))
      await members.handOver(id, teacher).then(focusPage);
  }
</script>

<ul class="plain-list" aria-label="Teachers">
  {#each teachers as teacher (teacher.id)}
    <li class="row">
      <span>
        <bdi>{teacher.name}</bdi>
        {#if teacher.is_owner}<span class="label">Owner</span>{/if}
      </span>
      {#if teacher.id === session.player?.id}
        {#if teachers.length > 1}
          <button class="button quiet" onclick={() => action.run(leave)}>Leave the class…</button>
        {/if}
      {:else if page.is_owner}
        <button class="button quiet" onclick={() => action.run(() => handOver(teacher))}>
          Make owner…
        </button>
        <button class="button quiet" onclick={() => action.run(() => remove(teacher))}>
          Remove…
        </button>
      {/if}
    </li>
  {/each}
  {#each invited as { id: teacher, name } (teacher)}
    <li class="row">
      <span><bdi>{name}</bdi> <span class="label">Invited</span></span>
      <button
        class="button quiet"
        onclick={() => action.run(() => members.remove(id, teacher).then(focusPage))}
      >
        Withdraw
      </button>
    </li>
  {/each}
</ul>
<Form class="stack space-2" onsend={() => action.run(invite)}>
  <Field label="A colleague's account" required bind:value={colleague} />
  <p><button class="button">Invite to teach</button></p>
</Form>
<ErrorMessage text={action.refusal} />

<style>
  li {
    min-height: 2.75rem;
    border-bottom: 1px solid var(--line);
  }

  li > span {
    flex: 1 0 9rem;
  }
</style>
