<!-- @component A tournament's files, its terms, and its end. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { Action } from "../../../api/action.svelte";
  import { isLossConfirmed } from "../../../components/dialogs/confirmation";
  import Checkbox from "../../../components/forms/Checkbox.svelte";
  import Field from "../../../components/forms/Field.svelte";
  import Form from "../../../components/forms/Form.svelte";
  import FormPanel from "../../../components/forms/FormPanel.svelte";
  import CopyLink from "../../../components/sharing/CopyLink.svelte";
  import ErrorMessage from "../../../components/states/ErrorMessage.svelte";
  import { withQuery } from "../../../lib/browser/query-string";
  import { clubAddress, router, tournamentAddress } from "../../../lib/browser/router.svelte";
  import { changedFrom } from "../changed";
  import SystemField from "../SystemField.svelte";
  import Files from "./Files.svelte";
  import type { Tournament } from "./tournament";

  let { tournament }: { tournament: Tournament } = $props();
  const { page, api, game } = $derived(tournament);
  const stored = untrack(() => page);
  let { title, pairing, rated, on_site } = $state(stored);
  let isTwice = $state(stored.cycles === 2);
  let hasNewRules = $state(false);
  const [action, ruling] = [new Action(), new Action()];

  const typed = () => ({ title, pairing, rated, on_site, cycles: isTwice ? 2 : 1 }) as const;
  let saved = typed();

  async function save() {
    await api.change(changedFrom(saved, typed()));
    saved = typed();
  }

  async function saveRules(form: HTMLFormElement) {
    const options = game.readOptions(new FormData(form));
    hasNewRules = await ruling.run(() => api.change({ options }));
  }

  async function remove() {
    const { title, club_id } = page;
    if (!(await isLossConfirmed(`Delete “${title}”?`, await api.deletion(), "Yes, delete"))) return;
    await api.remove();
    router.go(clubAddress(club_id));
  }
</script>

<div class="columns-that-fit" style:--column="26rem">
  <Files {tournament} />
  <FormPanel title="The tournament" submit="Save" done="Saved." fields={["title"]} send={save}>
    {#snippet children(saving)}
      <Field label="Its name" bind:value={title} refusal={saving.refusalOf("title")} />
      <SystemField bind:system={pairing} bind:isTwice />
      <Checkbox label="Rated" bind:checked={rated} />
      <Checkbox label="Start games on the site as each round is paired" bind:checked={on_site} />
    {/snippet}
  </FormPanel>
  <section class="panel stack space-3" aria-labelledby="room">
    <h2 id="room">For the room</h2>
    <p class="soft">
      Whoever has this link, or the code on the big screen, sees the tournament and can enter a
      missing result. They need no account.
    </p>
    <CopyLink
      label="Link for the room"
      path={withQuery(tournamentAddress(page.id), { key: page.key })}
    />
    <p>
      <button class="button quiet" onclick={() => action.run(() => api.change({ new_key: true }))}>
        Make a new link
      </button>
    </p>
  </section>
  <details class="panel">
    <summary>The rules for games on the site</summary>
    <Form class="stack space-3" novalidate onsend={saveRules}>
      <game.Fields bySeat={false} initial={stored.options} />
      <p class="row">
        <button class="button">Use these from now on</button>
        <span class="soft" role="status">{hasNewRules ? "Saved." : ""}</span>
      </p>
      <ErrorMessage text={ruling.refusal} />
    </Form>
  </details>
</div>
<div class="row">
  {#if page.finished}
    <button class="button" onclick={() => action.run(() => api.change({ finished: false }))}>
      Reopen the tournament
    </button>
  {/if}
  <button class="button quiet" onclick={() => action.run(remove)}>Delete the tournament…</button>
</div>
<ErrorMessage text={action.refusal} />

<style>
  .columns-that-fit {
    align-items: start;
  }
</style>
