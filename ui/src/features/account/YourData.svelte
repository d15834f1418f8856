<script lang="ts">
  import type { Profile } from "../../api/schema";
  import { session } from "../../api/session.svelte";
  import Field from "../../components/forms/Field.svelte";
  import FormPanel from "../../components/forms/FormPanel.svelte";
  import { router } from "../../lib/browser/router.svelte";
  import { account } from "./api";

  let { player }: { player: Profile } = $props();
  let asking = $state(false);
  let password = $state("");

  async function send() {
    await account.remove(password);
    session.end();
    router.go("/");
  }
</script>

<section class="panel stack space-3" aria-labelledby="your-data">
  <h2 id="your-data">Your data</h2>
  <div class="row">
    <a class="button" href={account.exportUrl} download>Export all my data</a>
    <button class="button quiet" aria-expanded={asking} onclick={() => (asking = !asking)}>
      {asking ? "Keep everything" : player.account ? "Delete my account" : "Delete my games"}
    </button>
  </div>
</section>
{#if asking}
  <FormPanel
    title="Delete for good?"
    submit="Yes, delete"
    fields={player.account ? ["password"] : []}
    {send}
  >
    {#snippet children(action)}
      <p {@attach (line) => line.scrollIntoView({ block: "center" })}>
        Your name and your history go, and cannot be brought back.
      </p>
      {#if player.account}
        <Field
          label="Password"
          type="password"
          autocomplete="current-password"
          bind:value={password}
          refusal={action.refusalOf("password")}
        />
      {/if}
    {/snippet}
  </FormPanel>
{/if}
