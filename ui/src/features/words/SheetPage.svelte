<!-- @component A deck on paper. A spelling list has room to look, cover, write and check. -->
<script lang="ts">
  import { createQuery } from "@tanstack/svelte-query";
  import PhraseText from "../../components/phrases/PhraseText.svelte";
  import Loading from "../../components/states/Loading.svelte";
  import Notice from "../../components/states/Notice.svelte";
  import { titleOf } from "../../locales/server";
  import { decks } from "./api";
  import { addressOf } from "./kinds";

  let { name }: { name: string } = $props();
  const loaded = createQuery(() => decks.wholeQuery(name));
  const deck = $derived(loaded.data);
  const tries = $derived(deck?.has_spellings ? [1, 2, 3] : []);
</script>

<svelte:head><title>{deck ? titleOf(deck) : "Print"} · Wordhall</title></svelte:head>

{#if deck}
  <div class="stack">
    <div class="row heading">
      <h1>{titleOf(deck)}</h1>
      <div class="row not-printed">
        <button class="button primary" onclick={() => print()}>Print</button>
        <a class="button" href={addressOf("decks", deck)}>Back to the deck</a>
      </div>
    </div>
    {#if deck.has_spellings}<p>Look, say, cover, write, check.</p>{/if}
    <table>
      <thead>
        <tr>
          <th scope="col" class="first">Word</th>
          {#each tries as number}<th scope="col">Try {number}</th>{:else}<th scope="col">
              Meaning
            </th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each deck.rows as { id, cue, reading, response, response_reading, sentence, picture } (id)}
          <tr>
            <td>
              <strong>
                <PhraseText phrase={{ text: cue, reading, picture, language: deck.cue_language }} />
              </strong>
              {#if deck.has_spellings}<small lang={deck.cue_language}>
                  {sentence ?? response}
                </small>{/if}
            </td>
            {#each tries as _}<td></td>{:else}
              <td>
                <PhraseText
                  phrase={{
                    text: response,
                    reading: response_reading,
                    picture,
                    language: deck.response_language,
                  }}
                />
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
    {#if deck.next !== null}<p>These are the first {deck.rows.length} of {deck.size}.</p>{/if}
    {#if deck.credit}<p><small>{deck.credit}</small></p>{/if}
  </div>
{:else if loaded.error}
  <Notice title="Nothing to print" text={loaded.error.message} />
{:else}
  <Loading />
{/if}

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }

  th,
  td {
    padding: var(--space-2);
    border: 1px solid var(--line-strong);
    text-align: start;
  }

  .first {
    width: 40%;
  }

  tr {
    break-inside: avoid;
  }

  td small {
    display: block;
  }
</style>
