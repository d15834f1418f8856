<script lang="ts">
  import { script, SCRIPTS } from "./script.svelte";
</script>

<label class="field">
  Write Japanese in
  <select name="script" bind:value={script.value}>
    {#each Object.entries(SCRIPTS) as [value, name]}<option {value}>{name}</option>{/each}
  </select>
</label>
