<script lang="ts">
  import { Action } from "../../../api/action.svelte";
  import type { ClubPage } from "../../../api/schema";
  import { session, sharedLink } from "../../../api/session.svelte";
  import CopyLink from "../../../components/sharing/CopyLink.svelte";
  import QrCode from "../../../components/sharing/QrCode.svelte";
  import ErrorMessage from "../../../components/states/ErrorMessage.svelte";
  import { joinAddress, profileAddress } from "../../../lib/browser/router.svelte";
  import { clubs } from "../api";
  import AddNames from "./AddNames.svelte";
  import Leave from "./Leave.svelte";
  import MemberDialog from "./MemberDialog.svelte";
  import WaitingMember from "./WaitingMember.svelte";

  let { club }: { club: ClubPage } = $props();
  const members = $derived(club.members!);
  const directs = $derived(club.role === "director");
  let chosen = $state<string>();
  const edited = $derived(members.find(({ id }) => id === chosen));
  const renewing = new Action();
</script>

{#each members.filter(({ role }) => role === "waiting") as member (member.id)}
  <WaitingMember {club} {member} />
{/each}
<div class="table-and-sheet">
  <section class="panel stack space-3" aria-labelledby="members">
    <h2 id="members">Members</h2>
    <ul class="plain-list">
      {#each members.filter(({ role }) => role !== "waiting") as member (member.id)}
        <li class="row">
          <span>
            <a href={profileAddress(member.profile)}><bdi>{member.name}</bdi></a>
            <span class="label">
              {#if member.role === "director"}Director{:else if !member.has_account}Name only{/if}
            </span>
          </span>
          {#if directs || (member.id === club.you && !session.player?.pupil)}
            <button
              class="button quiet"
              aria-label="Edit {member.name}"
              onclick={() => (chosen = member.id)}
            >
              Edit
            </button>
          {/if}
        </li>
      {/each}
    </ul>
    {#if directs}<AddNames id={club.id} />{/if}
  </section>
  {#if club.code}
    <section class="panel stack space-3" aria-labelledby="invite">
      <h2 id="invite">Invite others</h2>
      <p>They join with the code <strong class="code">{club.code}</strong>, and you let them in.</p>
      <QrCode text={sharedLink(joinAddress(club.code))} label="QR code of the link to join" />
      <CopyLink label="Link to join" path={joinAddress(club.code)} />
      <p>
        <button
          class="button quiet"
          onclick={() => renewing.run(() => clubs.change(club.id, { new_code: true }))}
        >
          Make a new code
        </button>
      </p>
      <ErrorMessage text={renewing.refusal} />
    </section>
  {/if}
</div>
<Leave {club} />
{#if edited}<MemberDialog {club} member={edited} onclose={() => (chosen = undefined)} />{/if}

<style>
  li {
    flex-wrap: nowrap;
    justify-content: space-between;
    min-height: 2.875rem;
    border-top: 1px solid var(--line);
  }

  li > span {
    overflow-wrap: anywhere;
  }

  a {
    color: inherit;
    font-weight: 700;
  }

  .code {
    white-space: nowrap;
  }
</style>
