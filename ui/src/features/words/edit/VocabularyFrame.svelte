<!-- @component What a deck's page and a list's page share, around their contents. -->
<script lang="ts" generics="Detail extends DeckPage | ListPage">
  import type { Snippet } from "svelte";
  import type { DeckPage, ListPage } from "../../../api/schema";
  import Notice from "../../../components/states/Notice.svelte";
  import { sizeOf, standingOf, VOCABULARIES } from "../kinds";
  import type { Editor } from "./editor.svelte";
  import PlayButtons from "./PlayButtons.svelte";
  import Sharing from "./Sharing.svelte";
  import Title from "./Title.svelte";
  import { titleOf } from "../../../locales/server";

  type Props = {
    editor: Editor<Detail>;
    languages: (detail: Detail) => string;
    /** The address of each export, by what it is called. */
    downloads: Record<string, string>;
    contents: Snippet<[Detail]>;
  };
  let { editor, languages, downloads, contents }: Props = $props();
  const { kind, detail, failure } = $derived(editor);
  const { noun } = $derived(VOCABULARIES[kind]);
</script>

<svelte:head>
  {#if detail}<title>{titleOf(detail)} · Wordhall</title>{/if}
</svelte:head>

{#if failure?.status === 404}
  <Notice
    title="No such {noun}"
    text="It may have been deleted, or its link was not copied whole."
  />
{:else}
  <div class="stack" style:--space="var(--gap)">
    {#if detail}
      <div class="stack" style:--space="0.25rem">
        <p class="label">{noun} · {standingOf(detail)}</p>
        <Title {editor} {detail} />
        <p class="soft">{sizeOf(kind, detail)} · {languages(detail)}</p>
      </div>
      <PlayButtons {kind} entry={detail} />
    {/if}
    {#if failure}
      <div class="row centred">
        <p class="refusal" role="alert">{failure.message}</p>
        <button class="button" onclick={() => editor.show()}>Try again</button>
      </div>
    {:else if !detail}
      <p class="soft centred" role="status">Finding the {noun}…</p>
    {/if}
    {#if detail}
      <div class="table-and-sheet">
        <div class="sheet"><Sharing {editor} {detail} {downloads} /></div>
        <div class="stack" style:--space="var(--gap)">{@render contents(detail)}</div>
      </div>
    {/if}
  </div>
{/if}

<style>
  .sheet {
    min-width: 0;
  }

  @media (min-width: 56rem) {
    .sheet {
      grid-area: 1 / 2;
    }
  }
</style>
