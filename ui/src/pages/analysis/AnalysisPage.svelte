<!-- @component Takes a game's record or a position. The position lives in the address. -->
<script lang="ts">
  import { messageOf, withQuery } from "../../api/client";
  import { crossword } from "../../api/crossword";
  import { listLists } from "../../api/words";
  import TextArea from "../../components/TextArea.svelte";
  import Analysis from "../../games/crossword/review/Analysis.svelte";
  import EntryOptions from "../../games/EntryOptions.svelte";
  import { ANALYSIS_ADDRESS, router } from "../../lib/router.svelte";
  import RecordForm from "./RecordForm.svelte";

  const EXAMPLE = "15/15/15/15/15/15/15/5PLANT5/15/15/15/15/15/15/15 AEIRST?/ 0/14 0";

  const asked = $derived(router.query.get("position") ?? "");
  const askedWords = $derived(router.query.get("words") ?? "");
  let position = $derived(asked);
  let words = $derived(askedWords);

  let tries = $state(0);
  let refusal = $state("");
  const analysis = $derived.by(() => {
    void tries;
    return asked ? crossword.analyse(asked, askedWords || undefined) : null;
  });

  $effect(() => {
    const latest = analysis;
    refusal = "";
    latest?.catch((error) => latest === analysis && (refusal = messageOf(error)));
  });

  const addressOf = (position: string) => withQuery(ANALYSIS_ADDRESS, { position, words });

  function analyse(event: SubmitEvent) {
    event.preventDefault();
    router.go(addressOf(position.trim()));
    // The same position may be sent again, as after an outage.
    tries++;
  }
</script>

<svelte:head><title>Analyse · Wordhall</title></svelte:head>

<div class="stack">
  <div class="row heading"><h1>Analyse a crossword game</h1></div>
  {#await analysis}
    <p class="soft" role="status">Finding the best plays…</p>
  {:then analysis}
    {#if analysis}<Analysis {analysis} />{/if}
  {:catch}
    <p class="soft">That position could not be analysed. The reason is beside it, below.</p>
  {/await}
  {#await listLists() then lists}
    <label class="field">
      Judge the words by
      <select value={words} onchange={(event) => (words = event.currentTarget.value)}>
        <option value="">The site's word list</option>
        <EntryOptions label="Word lists" entries={lists} />
      </select>
    </label>
  {:catch error}
    <p class="soft">{messageOf(error)}</p>
  {/await}
  <div class="ways">
    <RecordForm {words} />
    <form class="panel stack" aria-labelledby="position" style:--space="0.75rem" onsubmit={analyse}>
      <h2 id="position">One position</h2>
      <p class="soft">
        See the best plays for a board and a rack. CGP gives the rows, the racks and the scores on
        one line, as in <a href={addressOf(EXAMPLE)}>this example</a>.
      </p>
      <TextArea
        label="Position in CGP"
        placeholder={EXAMPLE}
        required
        {refusal}
        bind:value={position}
      />
      <p><button class="button primary">Find the best plays</button></p>
    </form>
  </div>
</div>

<style>
  label {
    width: min(100%, 22rem);
  }

  .ways {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr));
    gap: var(--gap);
  }
</style>
