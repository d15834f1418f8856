<script lang="ts">
  import { inGroups } from "../../../lib/numbers";
  import Fitted from "../Fitted.svelte";
  import type { SheetProps } from "../kinds";
  import Paper from "../Paper.svelte";
  import WordTable from "../WordTable.svelte";

  let { sheet, title }: SheetProps = $props();
  const [CARD_EMS, ON_A_PAGE] = [21, 4];
  const side = $derived(Math.sqrt(sheet.orders![0].length));
</script>

{#each inGroups(sheet.orders!, ON_A_PAGE) as cards, page}
  <Paper credit={sheet.credit}>
    <div class="cards" style:--side={side}>
      {#each cards as card, at}
        <div>
          <h2><bdi>{title}</bdi><span>{ON_A_PAGE * page + at + 1}</span></h2>
          <ul class="plain-list">
            {#each card as place}
              <li>
                <Fitted
                  phrase={sheet.entries[place].word}
                  ems={CARD_EMS / side - 0.8}
                  largest={1.5}
                />
              </li>
            {/each}
          </ul>
        </div>
      {/each}
    </div>
  </Paper>
{/each}
<Paper {title} label="The caller's sheet" credit={sheet.credit}>
  <WordTable
    entries={sheet.entries}
    columns={sheet.entries[0].is_spelling
      ? [
          ["word", "Call"],
          ["meaning", "Sentence or meaning"],
        ]
      : [
          ["clue", "Call"],
          ["word", "They cross out"],
        ]}
  />
</Paper>

<style>
  .cards {
    display: grid;
    grid-template-columns: 21em 21em;
    gap: 3em 2em;
  }

  h2 {
    display: flex;
    gap: 1em;
    justify-content: space-between;
    margin-bottom: 0.4em;
    font-size: 1em;
  }

  bdi {
    max-height: 2.3em;
    overflow: hidden;
  }

  ul {
    display: grid;
    grid-template: repeat(var(--side), minmax(0, 1fr)) / repeat(var(--side), minmax(0, 1fr));
    height: 23em;
    border: var(--rule);
  }

  li {
    display: grid;
    place-items: center;
    padding: 0 0.25em;
    overflow: hidden;
    border: var(--rule);
  }
</style>
