<script lang="ts">
  import { session } from "../../api/session.svelte";
  import Notice from "../../components/states/Notice.svelte";
  import { router } from "../../lib/browser/router.svelte";
  import { account } from "./api";
  import NameAndPassword from "./NameAndPassword.svelte";

  const token = new URLSearchParams(location.search).get("token");

  async function send(name: string, password: string) {
    await session.enter(await account.add(name, password, token!));
    router.go("/admin");
  }
</script>

<svelte:head><title>Set up · Wordhall</title></svelte:head>

{#if token}
  <div class="stack">
    <h1>Welcome to your Wordhall</h1>
    <NameAndPassword title="The first administrator" submit="Create administrator" isNew {send}>
      {#snippet note()}
        This account will look after the words, the letter values and the players. The link works
        once.
      {/snippet}
    </NameAndPassword>
  </div>
{:else}
  <Notice
    title="This link is not whole"
    text="Use the link that the server printed as it started."
  />
{/if}

<style>
  div {
    max-width: 30rem;
    margin: var(--space-8) auto;
  }
</style>
