<script lang="ts">
  import { classes } from "./api";
  import { messageOf } from "../../api/client";
  import AwaitingSession from "../../components/states/AwaitingSession.svelte";
  import Field from "../../components/forms/Field.svelte";
  import { accountAddress, classAddress, router } from "../../lib/browser/router.svelte";
  import { session } from "../../api/session.svelte";
  import FormPanel from "../../components/forms/FormPanel.svelte";
  import { IMPORT_ADDRESS } from "../words/kinds";

  let title = $state("");
  const add = async () => router.go(classAddress((await classes.add(title)).id));
</script>

<svelte:head><title>Classes · Wordhall</title></svelte:head>

<div class="stack" style:--space="var(--gap)">
  <div class="row heading">
    <h1>Classes</h1>
    <a class="button" href="/join">Join with a code</a>
  </div>
  {#if session.player}
    {#await classes.list() then listing}
      <ul class="plain-list columns-that-fit">
        {#each listing.classes as { id, title, archived } (id)}
          <li>
            <a class="panel link-card" href={classAddress(id)}>
              <strong>{title}</strong>{#if archived}<span class="label">Archived</span>{/if}
            </a>
          </li>
        {/each}
      </ul>
    {:catch error}
      <p class="refusal" role="alert">{messageOf(error)}</p>
    {/await}
  {/if}
  {#if !session.loaded}
    <AwaitingSession />
  {:else if !session.player?.pupil}
    <div class="columns-that-fit" style:--column="24rem">
      <section class="table stack" style:--space="0.75rem">
        <h2>Play right now</h2>
        <p>
          Paste your words and start a round. Pupils join by a PIN, and nobody needs an account.
        </p>
        <p><a class="button primary" href={IMPORT_ADDRESS}>Paste a list</a></p>
      </section>
      {#if session.player?.account}
        <FormPanel title="A new class" action="Make the class" fields={["title"]} send={add}>
          {#snippet children(task)}
            <Field label="Its name" bind:value={title} refusal={task.refusalOf("title")} />
          {/snippet}
        </FormPanel>
      {:else}
        <section class="panel stack" style:--space="0.75rem">
          <h2>Set homework</h2>
          <p>Keep a class, and see who missed what. It takes no e-mail address, yours or theirs.</p>
          <p><a class="button" href={accountAddress("/classes")}>Sign in to make a class</a></p>
        </section>
      {/if}
    </div>
  {/if}
</div>
