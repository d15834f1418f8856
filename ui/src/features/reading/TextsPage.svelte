<!-- @component A reader's texts, and the ways to add one. -->
<script lang="ts">
  import { createQuery } from "@tanstack/svelte-query";
  import { session } from "../../api/session.svelte";
  import ErrorMessage from "../../components/states/ErrorMessage.svelte";
  import { languageName } from "../../lib/text/languages";
  import { DICTIONARY_ADDRESS } from "../dictionary/api";
  import AddText from "./AddText.svelte";
  import { textAddress, texts } from "./api";

  const listed = createQuery(() => ({ ...texts.allQuery(), enabled: !!session.player }));
</script>

<svelte:head><title>Read · Wordhall</title></svelte:head>

<div class="stack">
  <div class="row heading">
    <h1>Read</h1>
    <a class="button" href={DICTIONARY_ADDRESS}>Dictionary</a>
  </div>
  <p class="soft">See which words of a text you know, tap the others, and make cards of them.</p>
  {#if listed.error}<ErrorMessage text={listed.error.message} />{/if}
  {#if listed.data?.texts.length}
    <ul class="plain-list columns-that-fit" aria-label="Your texts">
      {#each listed.data.texts as { id, title, language, page, pages } (id)}
        <li>
          <a class="panel link-card" href={textAddress(id)}>
            <span class="stack space-half">
              <strong lang={language} dir="auto">{title}</strong>
              <span class="soft">{languageName(language)} · Page {page} of {pages}</span>
            </span>
          </a>
        </li>
      {/each}
    </ul>
  {/if}
  <AddText />
</div>

<style>
  strong {
    overflow-wrap: anywhere;
  }
</style>
