<script lang="ts">
  import type { Snippet } from "svelte";
  import Field from "../../components/forms/Field.svelte";
  import FormPanel from "../../components/forms/FormPanel.svelte";

  type Props = {
    title: string;
    submit: string;
    isNew?: boolean;
    send: (name: string, password: string) => Promise<unknown>;
    note: Snippet;
  };
  let { title, submit, isNew, send, note }: Props = $props();
  let name = $state("");
  let password = $state("");
</script>

<FormPanel {title} {submit} fields={["name", "password"]} send={() => send(name, password)}>
  {#snippet children(action)}
    <p class="soft">{@render note()}</p>
    <Field
      label="Name"
      autocomplete="username"
      autocapitalize="none"
      spellcheck="false"
      bind:value={name}
      refusal={action.refusalOf("name")}
    />
    <Field
      label="Password"
      type="password"
      autocomplete={isNew ? "new-password" : "current-password"}
      bind:value={password}
      refusal={action.refusalOf("password")}
    />
  {/snippet}
</FormPanel>
