<script lang="ts">
  import { muted } from "../lib/sound/chime";
  import { chooseLanguage, language, LANGUAGES } from "../locales/language.js";
  import { session } from "../api/session.svelte";
  import Notifications from "../features/notifications/Notifications.svelte";
  import Checkbox from "../components/forms/Checkbox.svelte";
</script>

<footer class="row centred">
  <a href="/people">People</a>
  <a href="/find">Find words</a>
  <a href="/judge">Judge a play</a>
  {#if session.player}<Notifications />{/if}
  <Checkbox label="Sound" bind:checked={() => !muted.value, (on) => (muted.value = !on)} />
  <select
    aria-label="Language"
    value={language}
    onchange={(event) => chooseLanguage(event.currentTarget.value)}
  >
    {#each Object.entries(LANGUAGES) as [tag, name] (tag)}<option value={tag} lang={tag}>
        {name}
      </option>{/each}
  </select>
  <!-- EDICT's licence asks for this on every screen that may show its words. -->
  <small class="soft">
    The Japanese course is from <a href="https://www.edrdg.org/jmdict/edict.html">EDICT</a>, under
    <a href="https://www.edrdg.org/edrdg/licence.html">the licence of the EDRDG</a>.
  </small>
</footer>

<style>
  footer {
    gap: 0.25rem 1.25rem;
    margin-top: 3rem;
    padding-top: 1rem;
    border-top: 1px solid var(--line);
    font-size: 0.875rem;
  }

  select {
    padding: 0.3rem;
    border: 1px solid var(--line-strong);
    border-radius: 0.5rem;
    background: var(--card);
    color: inherit;
    font: inherit;
  }

  a {
    padding: 0.4rem 0;
    color: var(--ink-soft);
  }

  small {
    flex-basis: 100%;
  }

  @media print {
    footer {
      display: none;
    }
  }
</style>
