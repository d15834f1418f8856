<script lang="ts">
  import LettersField from "../letters/LettersField.svelte";

  const sizes = Array.from({ length: 29 }, (_, index) => index + 2);
</script>

<label class="field">
  Hand size
  <select name="size">
    <option value="">The usual</option>
    {#each sizes as size}<option value={size}>{size} letters</option>{/each}
  </select>
</label>
<LettersField />
