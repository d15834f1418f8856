<!-- @component A player's standing in one deck: its hardest words, and any word's history. -->
<script lang="ts">
  import type { CardChange, DeckCounts, DeckPage, StudiedItem } from "../../api/schema";
  import { study } from "./api";
  import { decks } from "../words/api";
  import Dialog from "../../components/dialogs/Dialog.svelte";
  import Field from "../../components/forms/Field.svelte";
  import { studyAddress } from "../../lib/browser/router.svelte";
  import { session } from "../../api/session.svelte";
  import { Task } from "../../api/task.svelte";
  import { addressOf } from "../words/kinds";
  import Pair from "../../components/phrases/Pair.svelte";
  import DeckProgress from "./DeckProgress.svelte";
  import ItemHistory from "./ItemHistory.svelte";
  import { titleOf } from "../../locales/server";

  let { deck }: { deck: string } = $props();
  let counts = $state.raw<DeckCounts>();
  let hardest = $state.raw<StudiedItem[]>([]);
  let page = $state.raw<DeckPage>();
  let opened = $state.raw<StudiedItem>();
  let search = $state("");
  const task = new Task();

  async function load() {
    [counts, { items: hardest }] = await Promise.all([study.counts(deck), study.items(deck)]);
  }
  const open = async (id: string) => ([opened] = (await study.items(deck, id)).items);

  async function change(action: CardChange["action"]) {
    const id = opened!.item.id!;
    await study.change(deck, { items: [id], action });
    await Promise.all([open(id), load()]);
  }

  void task.run(() => session.asPlayer(load));
  $effect(() => {
    const wanted = search;
    decks.show(deck, { search }).then((found) => wanted === search && (page = found), console.info);
  });
</script>

<svelte:head><title>{counts ? titleOf(counts) : "Study"} · Wordhall</title></svelte:head>

{#snippet history(id: string, word: string)}
  <button
    class="button quiet"
    aria-label="History of {word}"
    onclick={() => task.run(() => open(id))}
  >
    History
  </button>
{/snippet}

<div class="stack" style:--space="var(--gap)">
  <div class="row heading">
    <h1>Your words</h1>
    <div class="row">
      {#if page?.has_anagrams}<a class="button" href="{studyAddress(deck)}/wall">
          Clear a wall
        </a>{/if}
      {#if page}<a class="button quiet" href={addressOf("decks", page)}>Open the deck</a>{/if}
    </div>
  </div>
  {#if task.refusal}<p class="refusal" role="alert">{task.refusal}</p>{/if}
  <h2 class="visually-hidden">Progress</h2>
  {#if counts}<DeckProgress {counts} />{/if}
  {#if hardest.length}
    <section class="panel">
      <h2>Hardest, and set aside</h2>
      <ul class="plain-list">
        {#each hardest as { item } (item.id)}
          <li>
            <Pair cue={item.cue} response={item.response} />{@render history(
              item.id!,
              item.cue.text,
            )}
          </li>
        {/each}
      </ul>
    </section>
  {/if}
  {#if page}
    <section class="panel stack" style:--space="0.5rem">
      <h2>Every word</h2>
      <Field label="Search" type="search" bind:value={search} />
      <ul class="plain-list">
        {#each page.rows as { id, cue, reading, response } (id)}
          <li>
            <Pair
              cue={{ text: cue, reading, language: page.cue_language }}
              response={{ text: response, language: page.response_language }}
            />
            {@render history(id, cue)}
          </li>
        {/each}
      </ul>
    </section>
  {/if}
</div>
{#if opened}
  <Dialog title={opened.item.cue.text} onclose={() => (opened = undefined)}>
    <ItemHistory studied={opened} onchange={(action) => task.run(() => change(action))} />
  </Dialog>
{/if}

<style>
  li {
    display: flex;
    align-items: center;
    border-bottom: 1px solid var(--line);
  }
</style>
