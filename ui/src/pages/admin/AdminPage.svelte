<script lang="ts">
  import type { Component } from "svelte";
  import { admin } from "../../api/admin";
  import { messageOf } from "../../api/client";
  import Notice from "../../components/Notice.svelte";
  import { router } from "../../lib/router.svelte";
  import Games from "./Games.svelte";
  import Log from "./Log.svelte";
  import NotAllowed from "./NotAllowed.svelte";
  import Players from "./Players.svelte";
  import Settings from "./Settings.svelte";
  import { Site } from "./site.svelte";
  import TileSets from "./TileSets.svelte";
  import Words from "./Words.svelte";

  const SECTIONS: { path: string; title: string; Section: Component<{ site: Site }> }[] = [
    { path: "/admin", title: "Settings", Section: Settings },
    { path: "/admin/tiles", title: "Tiles", Section: TileSets },
    { path: "/admin/words", title: "Words", Section: Words },
    { path: "/admin/games", title: "Games", Section: Games as Component },
    { path: "/admin/players", title: "Players", Section: Players as Component },
    { path: "/admin/log", title: "Log", Section: Log as Component },
  ];

  const current = $derived(SECTIONS.find(({ path }) => path === router.path.replace(/\/$/, "")));
  // The server's answer, and nothing that the browser remembers, decides who is let in.
  const loading = admin.settings().then((settings) => new Site(settings));
</script>

<svelte:head>
  {#if current}<title>{current.title} · Administration · Wordhall</title>{/if}
</svelte:head>

{#await loading}
  <p class="soft centred" role="status">Loading…</p>
{:then site}
  {#if current}
    <div class="stack" style:--space="var(--gap)">
      <div class="row heading">
        <h1>Administration</h1>
        <nav aria-label="Administration">
          {#each SECTIONS as { path, title }}
            <a href={path} aria-current={path === current.path ? "page" : null}>{title}</a>
          {/each}
        </nav>
      </div>
      <div style:--space="1rem"><current.Section {site} /></div>
    </div>
  {:else}
    <Notice title="No such page" text="Nothing lives at this address." />
  {/if}
{:catch error}
  {#if [401, 403].includes(error.status)}
    <NotAllowed />
  {:else}
    <Notice title="Administration can't be shown" text={messageOf(error)} />
  {/if}
{/await}

<style>
  nav {
    display: flex;
    flex: 0 1 34rem;
    flex-wrap: wrap;
    padding: 0.25rem;
    border-radius: 1.625rem;
    background: var(--table);
  }

  a {
    flex: auto;
    padding: 0.65rem 0.3rem;
    border-radius: 2rem;
    color: var(--ink-soft);
    font-size: 0.9375rem;
    font-weight: 700;
    text-align: center;
    text-decoration: none;
  }

  a:hover {
    color: var(--ink);
  }

  a[aria-current] {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
