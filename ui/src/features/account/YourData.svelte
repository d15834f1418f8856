<script lang="ts">
  import { api, ROOT } from "../../api/client";
  import type { Player } from "../../api/schema";
  import Field from "../../components/forms/Field.svelte";
  import { router } from "../../lib/browser/router.svelte";
  import { session } from "../../api/session.svelte";
  import FormPanel from "../../components/forms/FormPanel.svelte";

  let { player }: { player: Player } = $props();
  let asking = $state(false);
  let password = $state("");

  async function send() {
    await api.deleteMe(password);
    session.end();
    router.go("/");
  }
</script>

<section class="panel stack" aria-labelledby="your-data" style:--space="0.75rem">
  <h2 id="your-data">Your data</h2>
  <div class="row">
    <a class="button" href="{ROOT}/me/export" download>Export all my data</a>
    <button class="button quiet" aria-expanded={asking} onclick={() => (asking = !asking)}>
      {asking ? "Keep everything" : player.account ? "Delete my account" : "Delete my games"}
    </button>
  </div>
</section>
{#if asking}
  <FormPanel
    title="Delete for good?"
    action="Yes, delete"
    fields={player.account ? ["password"] : []}
    {send}
  >
    {#snippet children(task)}
      <p {@attach (line) => line.scrollIntoView({ block: "center" })}>
        Your name and your history go, and cannot be brought back.
      </p>
      {#if player.account}
        <Field
          label="Password"
          type="password"
          autocomplete="current-password"
          bind:value={password}
          refusal={task.refusalOf("password")}
        />
      {/if}
    {/snippet}
  </FormPanel>
{/if}
