<script lang="ts">
  import { createQuery } from "@tanstack/svelte-query";
  import { MediaQuery } from "svelte/reactivity";
  import { session } from "../api/session.svelte";
  import Icon, { type IconName } from "../components/graphics/Icon.svelte";
  import { homeQuery, ownName } from "../features/home/api";
  import icon from "../icon.svg";
  import { Remembered } from "../lib/browser/remembered.svelte";
  import { accountAddress, router } from "../lib/browser/router.svelte";

  const systemIsDark = new MediaQuery("prefers-color-scheme: dark");
  const narrow = new MediaQuery("max-width: 56rem");
  const chosen = new Remembered<"light" | "dark" | null>("theme", null);
  const theme = $derived(chosen.value ?? (systemIsDark.current ? "dark" : "light"));
  const other = $derived(theme === "dark" ? "light" : "dark");
  const current = (path: string) => (router.path.startsWith(path) ? "page" : undefined);

  const home = createQuery(homeQuery);
  const ownClass = $derived(home.data?.classes.length ? undefined : home.data?.pupil_of.at(-1));

  const places: [href: string, icon: IconName, name: string][] = $derived([
    ["/study", "cards", "Study"],
    ["/puzzles", "spark", "Puzzles"],
    ["/words", "book", "Words"],
    ["/classes", "people", ownClass?.title ?? "Classes"],
    ["/history", "clock", "History"],
  ]);

  // A pupil's name and class need the room.
  const isShown = (href: string) =>
    !session.player?.pupil || !["/puzzles", "/words"].includes(href);

  $effect(() => {
    document.documentElement.dataset.theme = theme;
  });
</script>

<header>
  <a class="home" href="/">
    <img src={icon} alt="" width="30" height="30" />
    <span class={{ "visually-hidden": narrow.current }}>Wordhall</span>
  </a>
  <nav aria-label="Site">
    {#each places.filter(([href]) => isShown(href)) as [href, icon, name] (href)}
      <a {href} aria-current={current(href)}>
        <Icon name={icon} /><span class={{ own: ownClass && href === "/classes" }}>{name}</span>
      </a>
    {/each}
    {#if session.player?.admin}
      <a href="/admin" aria-current={current("/admin")}><Icon name="sliders" />Admin</a>
    {/if}
    {#if session.loaded}
      {const name = $derived(ownName(home.data))}
      <a
        class={["account", { pupil: session.player?.pupil }]}
        href={name || current("/account") ? "/account" : accountAddress(router.address)}
        aria-label={name && `Account: ${name}`}
        aria-current={current("/account")}
      >
        <Icon name="person" /><span>{name ?? "Sign in"}</span>
      </a>
    {/if}
  </nav>
  <button
    class="button quiet"
    aria-label={other === "dark" ? "Use the dark theme" : "Use the light theme"}
    onclick={() => (chosen.value = other)}
  >
    <Icon name={other === "dark" ? "moon" : "sun"} />
  </button>
</header>

<style>
  header {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    padding: var(--space-2) 0;
  }

  .home {
    display: flex;
    flex: none;
    gap: var(--space-2);
    align-items: center;
    margin-right: auto;
    color: inherit;
    font: 600 var(--type-l) var(--display);
    text-decoration: none;
  }

  nav {
    display: flex;
    gap: clamp(var(--space-2), 2.5vw, var(--space-6));
    min-width: 0;
    margin-left: var(--space-2);
  }

  nav a {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    padding: var(--space-3) 0;
    color: var(--ink-soft);
    font-size: var(--type-s);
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
    min-width: 2.25rem;
  }

  .account span,
  .own {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .own {
    max-width: 6em;
  }

  @media (max-height: 47rem) {
    header {
      height: 2.75rem;
      padding: 0;
    }

    nav a {
      padding: var(--space-2) 0;
    }

    .button {
      min-height: 2.5rem;
    }
  }

  @media (max-width: 56rem) {
    header {
      gap: var(--space-1);
    }

    nav {
      flex: 1;
      gap: var(--space-1);
      justify-content: space-evenly;
      max-width: 28rem;
      margin: 0;
    }

    nav a {
      flex-direction: column;
      gap: var(--space-half);
      padding: var(--space-1) 0;
      font-size: var(--type-2xs);
    }

    nav a :global(svg) {
      font-size: var(--type-m);
    }

    nav a:is(:hover, [aria-current]) {
      text-underline-offset: 0.25em;
    }

    .account {
      max-width: 4rem;
    }

    .pupil {
      max-width: 7rem;
    }

    .button {
      padding: 0 var(--space-2);
    }
  }
</style>
