<script lang="ts">
  import Grid from "../Grid.svelte";
  import type { SheetProps } from "../kinds";
  import LeftOut from "../LeftOut.svelte";
  import Paper from "../Paper.svelte";
  import Printed from "../Printed.svelte";

  let { sheet, title }: SheetProps = $props();
  const grid = $derived(sheet.grid!);
  const { language } = $derived(sheet.entries[0].word);
  const ways = $derived([
    {
      heading: /* @wc-context: clues */ "Across",
      words: grid.placed.filter(({ step }) => step[1]),
    },
    { heading: /* @wc-context: clues */ "Down", words: grid.placed.filter(({ step }) => step[0]) },
  ]);
</script>

{#if grid.left_out.length}<div class="not-printed"><LeftOut {sheet} /></div>{/if}
{#each grid.placed.length ? [false, true] : [] as isKey}
  <Paper
    {title}
    label={isKey ? "Key" : /* @wc-context: a sheet */ "Crossword"}
    credit={sheet.credit}
    isNamed={!isKey}
  >
    <Grid {grid} {language} high={36} isCrossword {isKey} />
    {#if isKey}
      <LeftOut {sheet} />
    {:else}
      {#if /\p{sc=Hiragana}/u.test(grid.rows.flat().join(""))}
        <p class="centred rule">Write in hiragana, with small kana at full size.</p>
      {:else if sheet.entries.some(({ word, lengths }) => word.text.split(" ").length > lengths!.length)}
        <p class="centred rule">Leave out any article.</p>
      {/if}
      <div class="clues">
        {#each ways.filter(({ words }) => words.length) as { heading, words }}
          <div>
            <h3>{heading}</h3>
            <ol class="plain-list">
              {#each words as { number, entry }}
                {const { clue, lengths } = $derived(sheet.entries[entry])}
                <li>
                  <strong>{number}</strong>
                  <span><Printed phrase={clue} /> ({lengths?.join(", ")})</span>
                </li>
              {/each}
            </ol>
          </div>
        {/each}
      </div>
    {/if}
  </Paper>
{/each}

<style>
  .clues {
    --picture: 3em;
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 2em;
    font-size: 0.9em;
  }

  .rule {
    margin-bottom: 0.6em;
  }

  h3 {
    margin-bottom: 0.3em;
    font-size: 1.15em;
  }

  li {
    display: grid;
    grid-template-columns: 1.8em minmax(0, 1fr);
  }
</style>
