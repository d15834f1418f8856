<!-- @component Makes a deck of alphagrams from a word list. -->
<script lang="ts">
  import { createQuery } from "@tanstack/svelte-query";
  import { Action } from "../../api/action.svelte";
  import { session } from "../../api/session.svelte";
  import Select from "../../components/forms/Select.svelte";
  import ErrorMessage from "../../components/states/ErrorMessage.svelte";
  import { router, studyAddress } from "../../lib/browser/router.svelte";
  import { upTo } from "../../lib/numbers";
  import { lists } from "../words/api";
  import { study } from "./api";

  let length = $state(7);
  let likeliest = $state(500);
  let words = $state("");
  const listed = createQuery(lists.allQuery);
  const options = $derived(
    listed.data?.lists.map(({ name, title }): [string, string] => [name, title]) ?? [],
  );
  const making = new Action();

  async function make() {
    const title = `${length} letters: the likeliest ${likeliest}`;
    const wanted = { title, query: { length, likeliest }, words: words || null };
    const { name } = await session.asPlayer(() => study.makeAnagramDeck(wanted));
    router.go(`${studyAddress(name)}/words`);
  }
</script>

<section class="panel stack space-2">
  <h2>Anagram cards</h2>
  <p class="soft">For word-game players: see the letters, and name every word that they make.</p>
  <div class="columns-that-fit" style:--column="8rem">
    <Select label="Letters" bind:value={length} options={upTo(2, 9).map((n) => [n, `${n}`])} />
    <Select
      label="The likeliest"
      bind:value={likeliest}
      options={[50, 100, 500, 1000, 5000].map((n) => [n, `${n}`])}
    />
    {#if options.length}
      <Select label="Word list" bind:value={words} options={[["", "The site's"], ...options]} />
    {/if}
  </div>
  <p><button class="button" onclick={() => making.run(make)}>Make the cards</button></p>
  <ErrorMessage text={making.refusal} />
</section>
