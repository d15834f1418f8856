<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import icon from "../icon.svg";
  import { Remembered } from "../lib/remembered.svelte";
  import { router } from "../lib/router.svelte";
  import { session } from "../lib/session.svelte";
  import Icon from "./Icon.svelte";

  const systemIsDark = new MediaQuery("prefers-color-scheme: dark");
  const narrow = new MediaQuery("max-width: 34rem");
  const chosen = new Remembered<"light" | "dark" | null>("theme", null);
  const theme = $derived(chosen.value ?? (systemIsDark.current ? "dark" : "light"));
  const other = $derived(theme === "dark" ? "light" : "dark");
  const current = (path: string) => (router.path.startsWith(path) ? "page" : undefined);

  $effect(() => {
    document.documentElement.dataset.theme = theme;
  });
</script>

<header>
  <a class="home" href="/">
    <img src={icon} alt="" width="30" height="30" />
    <span class={{ "visually-hidden": narrow.current && session.player }}>Wordhall</span>
  </a>
  <nav aria-label="Site">
    <a href="/words" aria-current={current("/words")}>Words</a>
    <a href="/history" aria-current={current("/history")}>History</a>
    {#if session.player?.admin}<a href="/admin" aria-current={current("/admin")}>Admin</a>{/if}
    {#if session.loaded}
      {const name = $derived(session.player?.name)}
      <a
        class="account"
        href="/account"
        aria-label={name && `Account: ${name}`}
        aria-current={current("/account")}
      >
        {name ?? "Sign in"}
      </a>
    {/if}
  </nav>
  <button
    class="button quiet"
    aria-label="Use the {other} theme"
    onclick={() => (chosen.value = other)}
  >
    <Icon name={other === "dark" ? "moon" : "sun"} />
  </button>
</header>

<style>
  header {
    display: flex;
    gap: 0.4rem;
    align-items: center;
    padding: 0.625rem 0;
  }

  .home {
    display: flex;
    flex: none;
    gap: 0.5rem;
    align-items: center;
    margin-right: auto;
    color: inherit;
    font: 600 1.375rem var(--display);
    text-decoration: none;
  }

  nav {
    display: flex;
    gap: clamp(0.625rem, 2.5vw, 1.5rem);
    min-width: 0;
    margin-left: 0.4rem;
  }

  nav a {
    padding: 0.7rem 0;
    color: var(--ink-soft);
    font-size: 0.9375rem;
    font-weight: 700;
    text-decoration: none;
    white-space: nowrap;
  }

  nav a:is(:hover, [aria-current]) {
    color: var(--ink);
    text-decoration: underline 2px var(--accent);
    text-underline-offset: 0.4em;
  }

  .account {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  @media (max-width: 25rem) {
    header {
      gap: 0.2rem;
    }

    .home {
      gap: 0.3rem;
      font-size: 1.125rem;
    }

    nav a {
      font-size: 0.875rem;
    }

    .button {
      padding: 0 0.5rem;
    }
  }
</style>
