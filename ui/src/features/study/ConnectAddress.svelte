<!-- @component The address by which Yomitan and asbplayer add cards. -->
<script lang="ts">
  import { createQuery } from "@tanstack/svelte-query";
  import { Action } from "../../api/action.svelte";
  import { session } from "../../api/session.svelte";
  import { isConfirmed } from "../../components/dialogs/confirmation";
  import CopyLink from "../../components/sharing/CopyLink.svelte";
  import ErrorMessage from "../../components/states/ErrorMessage.svelte";
  import { dayOf } from "../../lib/text/dates";
  import { ankiConnect } from "./api";

  const loaded = createQuery(ankiConnect.query);
  const madeAt = $derived(loaded.data?.made_at);
  const action = new Action();
  let url = $state("");

  async function make() {
    const question = "Make a new address? The one that you have will stop working.";
    if (madeAt && !(await isConfirmed(question, "Make a new address"))) return;
    ({ url } = await session.asPlayer(ankiConnect.make));
  }

  async function revoke() {
    await ankiConnect.revoke();
    url = "";
  }
</script>

<details class="panel">
  <summary>Add cards from Yomitan or asbplayer</summary>
  <div class="stack space-2">
    <p>
      In its settings for Anki, give this address in place of AnkiConnect's, and choose the model
      Wordhall. Anyone who has the address can add cards to your decks.
    </p>
    {#if url}
      <CopyLink label="Your address, shown only now" {url} />
    {:else if madeAt}
      <p class="soft">You made an address on {dayOf(madeAt)}.</p>
    {/if}
    <div class="row">
      <button class="button" onclick={() => action.run(make)}>
        {madeAt ? "Make a new address" : "Make an address"}
      </button>
      {#if madeAt}
        <button class="button quiet" onclick={() => action.run(revoke)}>Turn it off</button>
      {/if}
    </div>
    <ErrorMessage text={action.refusal} />
  </div>
</details>
