<script lang="ts">
  import type { HandView, SeatView, Solution } from "../../api/schema";
  import Comparison, { type Outcome } from "../letters/Comparison.svelte";

  type Props = { view: HandView; solution: Solution; player: SeatView };
  let { view, solution, player }: Props = $props();

  const best = $derived(view.optimum?.total ?? 0);
  const commonBest = $derived(solution.common?.reduce((sum, play) => sum + play.points, 0));
  const who = $derived(player.yours ? "You" : (player.name ?? "The player"));

  const verdict = $derived.by(() => {
    if (!solution.plays.length) return "Nothing to score in this hand";
    if (view.total === best) return "A perfect hand!";
    if (commonBest && view.total >= commonBest) return "Only a rare word beats that";
    return `${Math.floor((100 * view.total) / best)}% of the best`;
  });

  const outcomes: Outcome[] = $derived([
    { name: who, plays: view.words, yours: true },
    { name: "Best possible", plays: solution.plays },
    ...(solution.common ? [{ name: "Best with common words", plays: solution.common }] : []),
  ]);
</script>

<Comparison
  {verdict}
  detail="{who} scored {view.total}. No choice of words scores more than {best}."
  tiles={view.tiles}
  language={view.language}
  {outcomes}
/>
