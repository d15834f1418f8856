<script lang="ts">
  import { untrack } from "svelte";
  import { Action } from "../../api/action.svelte";
  import type { ClubPage } from "../../api/schema";
  import { isLossConfirmed } from "../../components/dialogs/confirmation";
  import Checkbox from "../../components/forms/Checkbox.svelte";
  import Field from "../../components/forms/Field.svelte";
  import FileButton from "../../components/forms/FileButton.svelte";
  import FormPanel from "../../components/forms/FormPanel.svelte";
  import CopyLink from "../../components/sharing/CopyLink.svelte";
  import ErrorMessage from "../../components/states/ErrorMessage.svelte";
  import { clubAddress, router, tournamentAddress } from "../../lib/browser/router.svelte";
  import { dateValue } from "../../lib/text/dates";
  import { clubs } from "./api";
  import { changedFrom } from "./changed";

  let { club }: { club: ClubPage } = $props();
  let [title, isPublic] = $state(untrack(() => [club.title, club.public] as const));
  let [played, day, rated] = $state(["", dateValue(new Date()), true]);
  const owns = $derived(club.members?.some(({ id, is_owner }) => is_owner && id === club.you));
  const [importing, removing] = [new Action(), new Action()];

  const typed = () => ({ title, public: isPublic });
  let saved = typed();

  async function save() {
    await clubs.change(club.id, changedFrom(saved, typed()));
    saved = typed();
  }

  async function importFile(file: File) {
    const title = played.trim() || file.name.replace(/\.t$/i, "");
    const made = await clubs.importTournament(club.id, file, {
      title,
      day: day || undefined,
      rated,
    });
    router.go(tournamentAddress(made.id));
  }

  async function remove() {
    const losses = await clubs.deletion(club.id);
    if (!(await isLossConfirmed(`Delete “${club.title}”?`, losses, "Yes, delete"))) return;
    await clubs.remove(club.id);
    router.go("/clubs");
  }
</script>

<div class="columns-that-fit" style:--column="24rem">
  <FormPanel title="The club" submit="Save" done="Saved." fields={["title"]} send={save}>
    {#snippet children(action)}
      <Field label="Its name" bind:value={title} refusal={action.refusalOf("title")} />
      <Checkbox
        label="Anyone with the link sees its table and tournaments, with the names"
        bind:checked={isPublic}
      />
      {#if club.public}<CopyLink label="The public link" path={clubAddress(club.id)} />{/if}
    {/snippet}
  </FormPanel>
  <section class="panel stack space-3" aria-labelledby="import">
    <h2 id="import">A tournament from tsh</h2>
    <p class="soft">Bring a division's .t file. Players who are not members are added by name.</p>
    <Field label="The tournament's name" bind:value={played} />
    <Field label="The day it was played" type="date" bind:value={day} />
    <Checkbox label="Rated" bind:checked={rated} />
    <p>
      <FileButton
        label="Choose the file"
        onfile={(file) => importing.run(() => importFile(file))}
      />
    </p>
    <ErrorMessage text={importing.refusal} />
  </section>
</div>
<div class="row">
  <a class="button quiet" href="/bin">Bin</a>
  {#if owns}<button class="button quiet" onclick={() => removing.run(remove)}>
      Delete the club…
    </button>{/if}
</div>
<ErrorMessage text={removing.refusal} />
