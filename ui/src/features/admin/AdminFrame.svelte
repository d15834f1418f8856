<!-- @component Lets administrators in, and gives each of their pages the site's settings. -->
<script lang="ts">
  import Lazy, { type Loader } from "../../components/states/Lazy.svelte";
  import { admin } from "./api";
  import { messageOf } from "../../api/client";
  import Notice from "../../components/states/Notice.svelte";
  import { accountAddress, router } from "../../lib/browser/router.svelte";
  import { Site } from "./site.svelte";

  type Tab = { href: string; title: string };
  type Props = { Page: Loader<{ site: Site }>; title?: string; tabs: Tab[] };
  let { Page, title, tabs }: Props = $props();
  // The server's answer, and nothing that the browser remembers, decides who is let in.
  const loading = admin.settings().then((settings) => new Site(settings));
</script>

<svelte:head>
  {#if title}<title>{title} · Administration · Wordhall</title>{/if}
</svelte:head>

{#await loading}
  <p class="soft centred" role="status">Loading…</p>
{:then site}
  {#if title}
    <div class="stack" style:--space="var(--gap)">
      <div class="row heading">
        <h1>Administration</h1>
        <nav aria-label="Administration">
          {#each tabs as tab}
            <a href={tab.href} aria-current={tab.title === title ? "page" : null}>{tab.title}</a>
          {/each}
        </nav>
      </div>
      <div style:--space="1rem"><Lazy load={Page} {site} /></div>
    </div>
  {:else}
    <Lazy load={Page} {site} />
  {/if}
{:catch error}
  {#if [401, 403].includes(error.status)}
    <Notice mark="!" title="Not allowed" text="These pages are for the site's administrators.">
      <a class="button primary" href={accountAddress(router.path)}>Sign in as one</a>
    </Notice>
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
