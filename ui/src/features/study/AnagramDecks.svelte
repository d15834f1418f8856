<!-- @component Makes a deck of alphagrams from a word list. -->
<script lang="ts">
  import { study } from "./api";
  import { listLists } from "../words/api";
  import Select from "../../components/forms/Select.svelte";
  import { upTo } from "../../lib/numbers";
  import { router, studyAddress } from "../../lib/browser/router.svelte";
  import { session } from "../../api/session.svelte";
  import { Task } from "../../api/task.svelte";

  let length = $state(7);
  let likeliest = $state(500);
  let words = $state("");
  let lists = $state.raw<[string, string][]>([]);
  const making = new Task();
  listLists().then((all) => (lists = all.map(({ name, title }) => [name, title])), console.info);

  async function make() {
    const title = `${length} letters: the likeliest ${likeliest}`;
    const wanted = { title, query: { length, likeliest }, words: words || null };
    const { name } = await session.asPlayer(() => study.makeAnagramDeck(wanted));
    router.go(`${studyAddress(name)}/words`);
  }
</script>

<section class="panel stack" style:--space="0.625rem">
  <h2>Anagram cards</h2>
  <p class="soft">For word-game players: see the letters, and name every word that they make.</p>
  <div class="columns-that-fit" style:--column="8rem">
    <Select label="Letters" bind:value={length} options={upTo(2, 9).map((n) => [n, `${n}`])} />
    <Select
      label="The likeliest"
      bind:value={likeliest}
      options={[50, 100, 500, 1000, 5000].map((n) => [n, `${n}`])}
    />
    {#if lists.length}
      <Select label="Word list" bind:value={words} options={[["", "The site's"], ...lists]} />
    {/if}
  </div>
  <p><button class="button" onclick={() => making.run(make)}>Make the cards</button></p>
  <p class="refusal" role="alert">{making.refusal}</p>
</section>
