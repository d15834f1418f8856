<script lang="ts">
  import { session } from "../api/session.svelte";
  import Checkbox from "../components/forms/Checkbox.svelte";
  import Notifications from "../features/notifications/Notifications.svelte";
  import { muted } from "../lib/sound/chime";
  import { chooseLanguage, language, LANGUAGES } from "../locales/language.js";
</script>

<footer class="row centred">
  <a href="/people">People</a>
  <a href="/clubs">Clubs</a>
  <a href="/read">Read</a>
  <a href="/dictionary">Dictionary</a>
  <a href="/find">Find words</a>
  <a href="/judge">Judge a play</a>
  {#if session.player}<a href="/bin">Bin</a><Notifications />{/if}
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
    Japanese words are from <a href="https://www.edrdg.org/jmdict/edict.html">EDICT</a>, under
    <a href="https://www.edrdg.org/edrdg/licence.html">the licence of the EDRDG</a>.
  </small>
</footer>

<style>
  footer {
    gap: var(--space-1) var(--space-5);
    margin-top: var(--space-12);
    padding-top: var(--space-4);
    border-top: 1px solid var(--line);
    font-size: var(--type-xs);
  }

  select {
    padding: var(--space-1);
    border: 1px solid var(--line-strong);
    border-radius: 0.5rem;
    background: var(--card);
    color: inherit;
    font: inherit;
  }

  a {
    padding: var(--space-2) 0;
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
