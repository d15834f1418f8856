<!-- @component A class's pupils, and the two ways to add more. -->
<script lang="ts">
  import { classes } from "./api";
  import type { ClassPage, LoginCard, Member } from "../../api/schema";
  import Checkbox from "../../components/forms/Checkbox.svelte";
  import CopyLink from "../../components/sharing/CopyLink.svelte";
  import Dialog from "../../components/dialogs/Dialog.svelte";
  import Field from "../../components/forms/Field.svelte";
  import TextArea from "../../components/forms/TextArea.svelte";
  import { joinAddress } from "../../lib/browser/router.svelte";
  import { Task } from "../../api/task.svelte";

  type Props = {
    page: ClassPage;
    reload: () => Promise<unknown>;
    oncards: (cards: LoginCard[]) => void;
  };
  let { page, reload, oncards }: Props = $props();
  const { id } = $derived(page);
  const pupils = $derived(page.members.filter(({ role }) => role !== "teacher"));
  const withCards = $derived(pupils.filter(({ has_card }) => has_card));
  const task = new Task();
  let names = $state("");
  let editing = $state<Member>();

  const change = (work: () => Promise<unknown>) =>
    task.run(async () => {
      await work();
      editing = undefined;
      await reload();
    });

  const add = async () => oncards((await classes.addPupils(id, names.split("\n"))).pupils);

  async function renew(whose: Member[]) {
    if (!confirm("The old cards will stop working. Make new ones?")) return;
    oncards(
      (
        await classes.newCards(
          id,
          whose.map((pupil) => pupil.id),
        )
      ).pupils,
    );
  }

  async function remove({ id: pupil, name, has_card }: Member) {
    const question = has_card
      ? `Delete ${name}, with their account and all their work?`
      : `Take ${name} out of the class? They keep their account.`;
    if (confirm(question)) await classes.removeMember(id, pupil);
  }
</script>

<section class="panel stack" style:--space="0.625rem">
  <h2>Pupils ({pupils.length})</h2>
  <ul class="plain-list">
    {#each pupils as pupil (pupil.id)}
      <li class="row">
        <bdi>{pupil.name}</bdi>
        {#if pupil.role === "waiting"}
          <button
            class="button primary"
            aria-label="Admit {pupil.name}"
            onclick={() => change(() => classes.changePupil(id, pupil.id, { admit: true }))}
          >
            Admit
          </button>
        {/if}
        <button
          class="button quiet"
          aria-label="Edit {pupil.name}"
          onclick={() => (editing = { ...pupil })}
        >
          Edit
        </button>
      </li>
    {/each}
  </ul>
  <details open={!pupils.length}>
    <summary>Add pupils</summary>
    <div class="stack" style:--space="0.5rem">
      <TextArea label="A name on each line" autocapitalize="words" bind:value={names} />
      <p><button class="button primary" onclick={() => change(add)}>Make login cards</button></p>
    </div>
  </details>
  <details>
    <summary>Let them join by a code</summary>
    <div class="stack" style:--space="0.5rem">
      <p class="figure">{page.code}</p>
      <CopyLink label="Link to join" path={joinAddress(page.code!)} />
      <p>
        <button class="button" onclick={() => change(() => classes.change(id, { new_code: true }))}>
          Replace the code
        </button>
      </p>
    </div>
  </details>
  {#if withCards.length}
    <p>
      <button class="button" onclick={() => change(() => renew(withCards))}>
        New cards for all
      </button>
    </p>
  {/if}
  {#if !editing}<p class="refusal" role="alert">{task.refusal}</p>{/if}
</section>
{#if editing}
  {const pupil = $derived(editing)}
  <Dialog title="A pupil" onclose={() => (editing = undefined)}>
    <Field label="Name" bind:value={pupil.name} />
    <Checkbox
      label="Never time this pupil's homework"
      bind:checked={() => !!pupil.untimed, (to) => (pupil.untimed = to)}
    />
    <div class="row">
      <button
        class="button primary"
        onclick={(event) => {
          event.preventDefault();
          void change(() =>
            classes.changePupil(id, pupil.id, { name: pupil.name, untimed: pupil.untimed }),
          );
        }}
      >
        Save
      </button>
      {#if pupil.has_card}
        <button type="button" class="button" onclick={() => change(() => renew([pupil]))}>
          New card
        </button>
      {/if}
      <button type="button" class="button" onclick={() => change(() => remove(pupil))}>
        Remove…
      </button>
    </div>
    <p class="refusal" role="alert">{task.refusal}</p>
  </Dialog>
{/if}

<style>
  li {
    border-bottom: 1px solid var(--line);
  }

  bdi {
    flex: 1;
  }

  .figure {
    font-size: 1.75rem;
  }
</style>
