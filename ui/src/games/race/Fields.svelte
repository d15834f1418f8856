<script lang="ts">
  import type { FieldsProps } from "../quiz/options";
  import WordFields from "../quiz/WordFields.svelte";

  let { deck = $bindable("animals"), classId }: FieldsProps = $props();
</script>

<WordFields bind:deck {classId}>
  <label class="field">
    <span>Minutes</span>
    <select name="minutes" value={5}>
      {#each [1, 2, 3, 5, 7, 10, 15] as count}<option value={count}>{count}</option>{/each}
    </select>
  </label>
  <label class="field">
    <span>Teams</span>
    <select name="teams">
      <option value={0}>To suit</option>
      {#each [2, 3, 4, 5, 6] as count}<option value={count}>{count}</option>{/each}
    </select>
  </label>
</WordFields>
