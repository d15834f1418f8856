<!-- @component Someone who has asked to join, and may be one of the club's names. -->
<script lang="ts">
  import { Action } from "../../../api/action.svelte";
  import type { ClubMember, ClubPage } from "../../../api/schema";
  import Select from "../../../components/forms/Select.svelte";
  import ErrorMessage from "../../../components/states/ErrorMessage.svelte";
  import { members } from "../api";

  let { club, member }: { club: ClubPage; member: ClubMember } = $props();
  const names = $derived(club.members!.filter(({ has_account }) => !has_account));
  const namesake = $derived(
    names.find(({ name }) => name.toLowerCase() === member.name.toLowerCase()),
  );
  let chosen = $state<string>();
  const sameAs = $derived(chosen ?? namesake?.id ?? "");
  const action = new Action();

  const admit = () =>
    members.change(club.id, member.id, sameAs ? { same_as: sameAs } : { role: "member" });
</script>

<section class="table stack space-2" aria-label="{member.name} asks to join">
  <h2><bdi>{member.name}</bdi> asks to join</h2>
  {#if names.length}
    <Select
      label="They are"
      value={sameAs}
      onchoose={(id) => (chosen = id)}
      options={[["", "Someone new"], ...names.map(({ id, name }): [string, string] => [id, name])]}
    />
  {/if}
  <p class="row">
    <button class="button primary" onclick={() => action.run(admit)}>Let them in</button>
    <button
      class="button quiet"
      onclick={() => action.run(() => members.remove(club.id, member.id))}
    >
      Decline
    </button>
  </p>
  <ErrorMessage text={action.refusal} />
</section>
