<script lang="ts">
  import type { Snippet } from "svelte";
  import Field from "../../components/forms/Field.svelte";
  import FormPanel from "../../components/forms/FormPanel.svelte";

  type Props = {
    title: string;
    action: string;
    isNew?: boolean;
    send: (name: string, password: string) => Promise<unknown>;
    note: Snippet;
  };
  let { title, action, isNew, send, note }: Props = $props();
  let name = $state("");
  let password = $state("");
</script>

<FormPanel {title} {action} fields={["name", "password"]} send={() => send(name, password)}>
  {#snippet children(task)}
    <p class="soft">{@render note()}</p>
    <Field
      label="Name"
      autocomplete="username"
      autocapitalize="none"
      spellcheck="false"
      bind:value={name}
      refusal={task.refusalOf("name")}
    />
    <Field
      label="Password"
      type="password"
      autocomplete={isNew ? "new-password" : "current-password"}
      bind:value={password}
      refusal={task.refusalOf("password")}
    />
  {/snippet}
</FormPanel>
