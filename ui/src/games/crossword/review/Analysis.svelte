<script lang="ts">
  import type { CrosswordAnalysis } from "../../../api/schema";
  import { counted } from "../../../lib/wording";
  import Glossary from "./Glossary.svelte";
  import Study from "./Study.svelte";

  let { analysis }: { analysis: CrosswordAnalysis } = $props();
  const { premiums, language, board, rack, bag, scores, count, exact } = $derived(analysis);
  const groups = $derived([
    { title: "Best moves", moves: analysis.best },
    { title: "Best with common words", moves: [analysis.best_common] },
    { title: "Highest scores", moves: analysis.top_scores.slice(0, 3) },
  ]);
</script>

<Study {premiums} {language} tiles={board} {rack} {groups}>
  <h2>{counted(count, "legal play")}</h2>
  <p class="soft">
    {scores.join(" to ")}, with {counted(bag, "tile")} in the bag.
    {exact ? "Equities are exact: the game was searched to its end." : "Equities are estimates."}
  </p>
</Study>
<Glossary />
