<!-- @component Follows a tournament live, and gives it to its children once it has come. -->
<script lang="ts">
  import { onDestroy, type Snippet, untrack } from "svelte";
  import { session } from "../../../api/session.svelte";
  import Loading from "../../../components/states/Loading.svelte";
  import Notice from "../../../components/states/Notice.svelte";
  import Reconnecting from "../../../components/states/Reconnecting.svelte";
  import { accountAddress, router } from "../../../lib/browser/router.svelte";
  import { tournamentApi } from "../api";
  import { Tournament } from "./tournament";

  let { id, children }: { id: string; children: Snippet<[Tournament]> } = $props();
  const api = untrack(() => tournamentApi(id, router.query.get("key") ?? undefined));
  const live = api.live();
  onDestroy(() => live.close());
  const tournament = $derived(live.value && new Tournament(live.value, api));
</script>

<svelte:head>
  {#if live.value}<title>{live.value.title} · Wordhall</title>{/if}
</svelte:head>

{#if live.failure?.status === 404}
  <Notice
    title="No such tournament"
    text="It is seen by its club's members, and by the code on the wall."
  >
    <a
      class="button primary"
      href={session.player?.account ? "/clubs" : accountAddress(router.path)}
    >
      {session.player?.account ? "Your clubs" : "Sign in"}
    </a>
  </Notice>
{:else if tournament}
  {@render children(tournament)}
  <Reconnecting shown={live.reconnecting} text="The results may be behind." />
{:else if live.failure}
  <Notice title="Reconnecting…" text={live.failure.message} />
{:else}
  <Loading />
{/if}
