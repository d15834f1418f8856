<!-- @component The word finder. The search lives in the address. -->
<script lang="ts">
  import { messageOf, withQuery } from "../../api/client";
  import { finder } from "./api";
  import type { WordQuery } from "../../api/schema";
  import { study } from "../study/api";
  import Field from "../../components/forms/Field.svelte";
  import ListChoice from "../words/choice/ListChoice.svelte";
  import ToolTabs from "./ToolTabs.svelte";
  import { router, studyAddress, wordAddress } from "../../lib/browser/router.svelte";
  import { session } from "../../api/session.svelte";
  import { Task } from "../../api/task.svelte";
  import { counted } from "../../lib/text/wording";
  import Hooked from "./Hooked.svelte";

  const TEXT = { autocomplete: "off", autocapitalize: "characters", spellcheck: false } as const;

  const asked = $derived(Object.fromEntries(router.query));
  const { words, ...query } = $derived(asked);
  const studying = new Task();
  const example = (search: string) => withQuery(`/find?${search}`, { words });

  function search(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    const given = Object.fromEntries(new FormData(event.currentTarget)) as Record<string, string>;
    router.go(withQuery("/find", { ...given, words }));
  }

  async function makeDeck() {
    const title = `Search: ${Object.values(query).join(" ")}`.slice(0, 100);
    const deck = await session.asPlayer(() =>
      study.makeAnagramDeck({ title, words, query: query as WordQuery }),
    );
    router.go(studyAddress(deck.name));
  }
</script>

<svelte:head><title>Find words · Wordhall</title></svelte:head>

<div class="stack">
  <ToolTabs />
  <form class="panel stack" style:--space="0.6rem" onsubmit={search}>
    <h1>Find words</h1>
    <div class="columns-that-fit" style:--column="8.5rem">
      <Field
        label="Anagram of"
        name="anagram"
        placeholder="AEINRS?"
        value={asked.anagram}
        {...TEXT}
      />
      <Field
        label="Made from some of"
        name="within"
        placeholder="QUIZ?"
        value={asked.within}
        {...TEXT}
      />
      <Field label="Pattern" name="pattern" placeholder="?A*ING" value={asked.pattern} {...TEXT} />
      <Field label="Length" name="length" type="number" min="1" value={asked.length} />
    </div>
    <details open={["having", "lacking", "likeliest", "common"].some((name) => name in asked)}>
      <summary>More</summary>
      <div class="columns-that-fit" style:--column="8.5rem">
        <Field label="With the tiles" name="having" value={asked.having} {...TEXT} />
        <Field label="Without the tiles" name="lacking" value={asked.lacking} {...TEXT} />
        <Field
          label="Only the likeliest"
          name="likeliest"
          type="number"
          min="1"
          placeholder="100"
          value={asked.likeliest}
        />
        <label class="row" style:flex-wrap="nowrap">
          <input type="checkbox" name="common" value="true" checked={"common" in asked} />Common
          words only
        </label>
      </div>
    </details>
    <ListChoice
      value={words ?? ""}
      onchoose={(words) => router.go(withQuery(router.address, { words }))}
    />
    <div class="row">
      <button class="button primary">Find</button>
      <span class="soft">A ? is a blank or any one tile, and * is any run of tiles.</span>
    </div>
  </form>
  {#if Object.keys(query).length}
    {#await finder.find(asked)}
      <p class="soft" role="status">Looking…</p>
    {:then { count, words: found, language }}
      <div class="row heading">
        <h2 aria-live="polite">{counted(count, "word")}</h2>
        {#if count}
          <div class="row">
            <button class="button" onclick={() => studying.run(makeDeck)}>Study these</button>
            <a class="button quiet" href={finder.download(asked)} download>Export CSV</a>
          </div>
        {/if}
      </div>
      <p class="refusal" role="alert">{studying.refusal}</p>
      <ul
        class="plain-list columns-that-fit"
        style:--column="14rem"
        style:--space="0.25rem"
        lang={language}
      >
        {#each found as each}
          <li><Hooked {...each} href={wordAddress(each.word, { words })} /></li>
        {/each}
      </ul>
      {#if count > found.length}
        <p class="soft">These are the first {found.length}. The export has them all.</p>
      {:else if !count}
        <p class="soft">Nothing fits. Try a blank (?), or fewer conditions.</p>
      {/if}
    {:catch error}
      <p class="refusal" role="alert">{messageOf(error)}</p>
    {/await}
  {:else}
    <p class="soft">
      Try <a href={example("length=2")}>the two-letter words</a>,
      <a href={example("having=Q&lacking=U")}>Q without U</a> or
      <a href={example("length=7&likeliest=100")}>the hundred likeliest sevens</a>.
    </p>
  {/if}
</div>
