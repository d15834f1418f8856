<script lang="ts">
  import { createQuery } from "@tanstack/svelte-query";
  import { Action } from "../../api/action.svelte";
  import type { ApiToken, NewApiToken } from "../../api/schema";
  import Field from "../../components/forms/Field.svelte";
  import FormPanel from "../../components/forms/FormPanel.svelte";
  import ErrorMessage from "../../components/states/ErrorMessage.svelte";
  import { dayOf } from "../../lib/text/dates";
  import { account } from "./api";

  const listed = createQuery(account.tokensQuery);
  const tokens = $derived(listed.data?.tokens ?? []);
  let made = $state.raw<NewApiToken | null>(null);
  let name = $state("");
  const revoking = new Action();
  const failure = $derived(revoking.refusal || listed.error?.message);

  async function make() {
    made = await account.addToken(name);
    name = "";
  }

  async function revoke({ id }: ApiToken) {
    await account.revokeToken(id);
    if (made?.id === id) made = null;
  }
</script>

<FormPanel title="API tokens" submit="Make token" fields={["name"]} send={make}>
  {#snippet children(action)}
    <p class="soft">A token lets a program of yours, such as a bot, act as you.</p>
    {#if tokens.length}
      <ul class="plain-list">
        {#each tokens as token (token.id)}
          <li class="row">
            <p><strong>{token.name}</strong> <span class="soft">{dayOf(token.created_at)}</span></p>
            <button
              type="button"
              class="button quiet"
              aria-label="Revoke {token.name}"
              onclick={() => revoking.run(() => revoke(token))}
            >
              Revoke
            </button>
          </li>
        {/each}
      </ul>
    {/if}
    {#if failure}<ErrorMessage text={failure} />{/if}
    {#if made}
      {#key made}
        <label class="field made">
          Your new token. Copy it now: it is not shown again.
          <input
            readonly
            value={made.token}
            {@attach (field) => {
              field.focus();
              field.select();
            }}
          />
        </label>
      {/key}
    {/if}
    <Field
      label="What the token is for"
      autocomplete="off"
      bind:value={name}
      refusal={action.refusalOf("name")}
    />
  {/snippet}
</FormPanel>

<style>
  li {
    border-top: 1px solid var(--line);
  }

  li p {
    flex: 1;
    min-width: 0;
  }

  .made {
    padding: var(--space-3);
    border-radius: 0.75rem;
    background: var(--accent-wash);
  }
</style>
