<script lang="ts">
  import { createQuery } from "@tanstack/svelte-query";
  import { session } from "../../../api/session.svelte";
  import AwaitingSession from "../../../components/states/AwaitingSession.svelte";
  import Loading from "../../../components/states/Loading.svelte";
  import Notice from "../../../components/states/Notice.svelte";
  import { accountAddress, router } from "../../../lib/browser/router.svelte";
  import { classes } from "../api";
  import SetDuplicateForm from "./SetDuplicateForm.svelte";
  import SetWorkForm from "./SetWorkForm.svelte";

  const listed = createQuery(() => ({
    ...classes.listQuery(),
    enabled: !!session.player?.account,
  }));
  const taught = $derived(
    listed.data?.classes.filter((it) => it.role === "teacher" && !it.archived),
  );
</script>

<svelte:head><title>Set work · Wordhall</title></svelte:head>

{#if !session.loaded}
  <AwaitingSession />
{:else if !session.player?.account}
  <Notice title="Set work" text="Sign in to set work for your classes.">
    <a class="button primary" href={accountAddress(router.address)}>Sign in</a>
  </Notice>
{:else if taught?.length && router.query.get("game") === "duplicate"}
  <SetDuplicateForm {taught} />
{:else if taught?.length}
  <SetWorkForm {taught} />
{:else if taught || listed.error}
  <Notice title="Set work" text={listed.error?.message ?? "You have no class to set it for yet."}>
    <a class="button primary" href="/classes">Make a class</a>
  </Notice>
{:else}
  <Loading />
{/if}
