<!-- @component A graded game's turns: the rack, the best play, and what the class played instead. -->
<script lang="ts">
  import type { Report } from "../../../api/schema";
  import Empty from "../../../components/states/Empty.svelte";
  import { plain } from "../../../games/crossword/tiles";

  let { report }: { report: Report } = $props();
  const count = (place: number, letters: string) =>
    report.pupils.filter(({ words }) => letters.includes(words[place])).length;
</script>

<section class="panel stack space-2">
  <h2>Turn by turn</h2>
  {#each report.items as { id, cue, response, wrong }, place (id)}
    <div>
      <p><span class="soft">{id}. {plain(cue)}</span> → <strong>{plain(response)}</strong></p>
      <p class="soft">
        <small>
          Found by {count(place, "k")} of {count(place, "km")}.
          {#if wrong.length}Played instead: {wrong.slice(0, 3).map(plain).join(", ")}{/if}
        </small>
      </p>
    </div>
  {:else}
    <Empty>The turns appear here as pupils play them.</Empty>
  {/each}
</section>
