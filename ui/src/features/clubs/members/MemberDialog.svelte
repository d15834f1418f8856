<script lang="ts">
  import { untrack } from "svelte";
  import { Action } from "../../../api/action.svelte";
  import type { ClubMember, ClubPage, MemberChange } from "../../../api/schema";
  import { sharedLink } from "../../../api/session.svelte";
  import { isConfirmed, isLossConfirmed } from "../../../components/dialogs/confirmation";
  import Dialog from "../../../components/dialogs/Dialog.svelte";
  import Field from "../../../components/forms/Field.svelte";
  import Select from "../../../components/forms/Select.svelte";
  import CopyLink from "../../../components/sharing/CopyLink.svelte";
  import QrCode from "../../../components/sharing/QrCode.svelte";
  import ErrorMessage from "../../../components/states/ErrorMessage.svelte";
  import { clubs, members } from "../api";

  type Props = { club: ClubPage; member: ClubMember; onclose: () => void };
  let { club, member, onclose }: Props = $props();
  let name = $state(untrack(() => member.name));
  const directs = $derived(club.role === "director");
  const isOwn = $derived(member.id === club.you);
  const owns = $derived(club.members!.some(({ id, is_owner }) => is_owner && id === club.you));
  const names = $derived(club.members!.filter(({ has_account }) => !has_account));
  const action = new Action();

  const change = (to: MemberChange) => members.change(club.id, member.id, to);

  /** A handler that closes the dialog once its work has been done. */
  const doing = (work: () => Promise<unknown>) => async (event?: Event) => {
    event?.preventDefault();
    const close = onclose;
    if (await action.run(work)) close();
  };

  async function remove() {
    const losses = await members.removal(club.id, member.id);
    if (await isLossConfirmed(`Remove ${member.name}?`, losses, "Yes, remove"))
      await members.remove(club.id, member.id);
  }

  async function detach() {
    const text = `The name ${member.name} keeps its tournament results, and the account leaves the club without them.`;
    if (await isConfirmed(text, "Yes, part them")) await change({ detach: true });
  }

  async function handOver() {
    const text = `${member.name} will own the club, and can then remove you or delete it.`;
    if (await isConfirmed(text, "Hand the club over")) await clubs.handOver(club.id, member.id);
  }

  async function merge(same_as: string) {
    const other = names.find(({ id }) => id === same_as)!.name;
    const text = `${member.name} and ${other} become one member, with the results of both. This cannot be undone.`;
    if (await isConfirmed(text, "Yes, they are one person")) await change({ same_as });
  }
</script>

<Dialog title={member.name} {onclose}>
  <Field label="Name in the club" maxlength={30} bind:value={name} />
  <p><button class="button primary" onclick={doing(() => change({ name }))}>Save</button></p>
  <ErrorMessage text={action.refusal} />
  {#if member.claim}
    <p class="soft">With this link they take the name, with its results, into their own account.</p>
    <CopyLink label="Link to claim the name" path="/claim/{member.claim}" />
    <details>
      <summary>Show it as a QR code</summary>
      <QrCode text={sharedLink(`/claim/${member.claim}`)} label="Link to claim the name" />
    </details>
  {:else if directs && names.length}
    <Select
      label="They are also"
      value=""
      onchoose={(id) => id && doing(() => merge(id))()}
      options={[["", "Nobody else"], ...names.map(({ id, name }): [string, string] => [id, name])]}
    />
  {/if}
  {#if directs}
    <div class="row">
      {#if member.role === "member" && member.has_account}
        <button class="button" onclick={doing(() => change({ role: "director" }))}>
          Make a director
        </button>
        <button class="button quiet" onclick={doing(detach)}>This is the wrong account…</button>
      {:else if member.role === "director" && !member.is_owner && (owns || isOwn)}
        <button class="button" onclick={doing(() => change({ role: "member" }))}>
          Make an ordinary member
        </button>
        {#if owns}
          <button class="button" onclick={doing(handOver)}> Hand the club over </button>
        {/if}
      {/if}
      {#if !isOwn && (owns || member.role !== "director")}
        <button class="button quiet" onclick={doing(remove)}>Remove from the club…</button>
      {/if}
    </div>
  {/if}
</Dialog>
