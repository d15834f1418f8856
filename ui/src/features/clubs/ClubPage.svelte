<!-- @component A club's heading, and the `part` of it that the address names. -->
<script lang="ts">
  import { createQuery } from "@tanstack/svelte-query";
  import { session } from "../../api/session.svelte";
  import Loading from "../../components/states/Loading.svelte";
  import Notice from "../../components/states/Notice.svelte";
  import { accountAddress, clubAddress, router } from "../../lib/browser/router.svelte";
  import { clubs } from "./api";
  import ClubSettings from "./ClubSettings.svelte";
  import Leave from "./members/Leave.svelte";
  import Members from "./members/Members.svelte";
  import NewTournament from "./NewTournament.svelte";
  import Overview from "./Overview.svelte";

  let { id, part = "" }: { id: string; part?: string } = $props();
  const asked = createQuery(() => clubs.pageQuery(id));
  const club = $derived(asked.error && !asked.error.isOutage ? undefined : asked.data);
  const directs = $derived(club?.role === "director");
  const waiting = $derived(club?.members?.filter(({ role }) => role === "waiting").length);
  const tabs = $derived([
    ["", "Club"],
    ["members", waiting ? `Members (${waiting} waiting)` : "Members"],
    ...(directs ? [["settings", "Settings"]] : []),
  ]);
</script>

<svelte:head>
  {#if club}<title>{club.title} · Wordhall</title>{/if}
</svelte:head>

{#if club}
  <div class="stack space-wide">
    <div class="row heading">
      <h1><bdi>{club.title}</bdi></h1>
      {#if club.members?.length}
        <nav class="row tabs not-printed" aria-label="Club">
          {#each tabs as [key, name] (key)}
            <a href="{clubAddress(id)}/{key}" aria-current={part === key ? "page" : undefined}>
              {name}
            </a>
          {/each}
        </nav>
      {/if}
    </div>
    {#if club.role === "waiting"}
      <section class="panel stack space-2">
        <p role="status">You have asked to join. A director will let you in.</p>
        <Leave {club} />
      </section>
      {#if club.public}<Overview {club} />{/if}
    {:else if part === "members" && club.role}
      <Members {club} />
    {:else if part === "settings" && directs}
      <ClubSettings {club} />
    {:else if part === "new" && directs}
      <NewTournament {club} />
    {:else}
      <Overview {club} />
    {/if}
  </div>
{:else if asked.error?.isOutage}
  <Notice title="Reconnecting…" text={asked.error.message} />
{:else if asked.error}
  <Notice title="No such club" text="A club is seen by its members. Ask its director for the code.">
    <a
      class="button primary"
      href={session.player?.account ? "/clubs" : accountAddress(router.path)}
    >
      {session.player?.account ? "Your clubs" : "Sign in"}
    </a>
  </Notice>
{:else}
  <Loading />
{/if}

<style>
  h1 {
    overflow-wrap: anywhere;
  }
</style>
