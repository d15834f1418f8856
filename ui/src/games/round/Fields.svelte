<script lang="ts">
  import DeckSelect from "../../features/words/choice/DeckSelect.svelte";

  let { deck = $bindable("animals") }: { deck?: string } = $props();
</script>

<DeckSelect bind:deck />
<div class="columns-that-fit space-2" style:--column="8.5rem">
  <label class="field">
    <span>Questions</span>
    <select name="questions" value={10}>
      {#each [5, 10, 15, 20, 25, 30, 50] as count}<option value={count}>{count}</option>{/each}
    </select>
  </label>
  <label class="field">
    <span>Seconds for each</span>
    <select name="seconds" value={20}>
      {#each [5, 10, 20, 30, 60] as seconds}<option value={seconds}>{seconds}</option>{/each}
      <option value={0}>No limit</option>
    </select>
  </label>
  <label class="field">
    <span>Ask for</span>
    <select name="direction">
      <option value="understand">The meaning</option>
      <option value="produce">The word</option>
    </select>
  </label>
  <label class="field">
    <span>Answer by</span>
    <select name="answers">
      <option value="chosen">Choosing</option>
      <option value="typed">Typing</option>
    </select>
  </label>
  <label class="field">
    <span>Speed</span>
    <select name="points">
      <option value="speed">Counts</option>
      <option value="plain">Does not count</option>
    </select>
  </label>
</div>
