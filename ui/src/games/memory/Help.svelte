<script lang="ts">
  import { effectName, EFFECTS } from "./effects";
</script>

<ul>
  <li>Turn two cards. A word and its translation stay up; any other two turn back.</li>
  <li>Once you turn a move's first card, turn the second in time or the game is lost.</li>
  <li>Find every pair to win. Some cards are effects, and act at once:</li>
  {#each Object.entries(EFFECTS) as [effect, { does }]}
    <li><strong>{effectName(effect)}</strong> {does}.</li>
  {/each}
</ul>
