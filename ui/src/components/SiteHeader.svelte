<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import icon from "../icon.svg";
  import { Remembered } from "../lib/remembered.svelte";
  import { session } from "../lib/session.svelte";
  import Icon from "./Icon.svelte";

  const systemIsDark = new MediaQuery("prefers-color-scheme: dark");
  const chosen = new Remembered<"light" | "dark" | null>("theme", null);
  const theme = $derived(chosen.value ?? (systemIsDark.current ? "dark" : "light"));
  const other = $derived(theme === "dark" ? "light" : "dark");

  $effect(() => {
    document.documentElement.dataset.theme = theme;
  });
</script>

<header>
  <a href="/"><img src={icon} alt="" width="30" height="30" />Wordhall</a>
  {#if session.player}<span class="soft">{session.player.name}</span>{/if}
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

  a {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    margin-right: auto;
    color: inherit;
    font: 600 1.375rem var(--display);
    text-decoration: none;
  }

  span {
    overflow: hidden;
    font-size: 0.9375rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
