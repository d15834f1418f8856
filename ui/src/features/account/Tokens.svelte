<script lang="ts">
  import { api } from "../../api/client";
  import type { ApiToken, NewApiToken } from "../../api/schema";
  import Field from "../../components/forms/Field.svelte";
  import { dayOf } from "../../lib/text/dates";
  import { Task } from "../../api/task.svelte";
  import FormPanel from "../../components/forms/FormPanel.svelte";

  let tokens = $state.raw<ApiToken[]>([]);
  let made = $state.raw<NewApiToken | null>(null);
  let name = $state("");
  const listing = new Task();

  const load = async () => ({ tokens } = await api.tokens());
  void listing.run(load);

  async function make() {
    made = await api.addToken(name);
    name = "";
    await load();
  }

  async function revoke({ id }: ApiToken) {
    await api.revokeToken(id);
    if (made?.id === id) made = null;
    await load();
  }
</script>

<FormPanel title="API tokens" action="Make token" fields={["name"]} send={make}>
  {#snippet children(task)}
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
              onclick={() => listing.run(() => revoke(token))}
            >
              Revoke
            </button>
          </li>
        {/each}
      </ul>
    {/if}
    {#if listing.refusal}<p class="refusal" role="alert">{listing.refusal}</p>{/if}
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
      refusal={task.refusalOf("name")}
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
    padding: 0.75rem;
    border-radius: 0.75rem;
    background: var(--accent-wash);
  }
</style>
